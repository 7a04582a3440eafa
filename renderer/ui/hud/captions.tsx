import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { LiveGame } from '../../play/live-game';
import type { GameEvent } from '../../rules/events';
import { seconds } from '../../rules/units';
import type { TextKey } from '../../text/text-key';
import { useApp } from '../app-context';

/** An event whose sound tells a player something that they may not be looking at. */
export type Captioned = {
  [Type in GameEvent['type']]: `caption.${Type}` extends TextKey ? Type : never;
}[GameEvent['type']];

const IN_EVERY_MODE: readonly Captioned[] = ['ghost-released', 'fright-ending', 'extra-life'];
const SHOWN_TICKS = seconds(2);

export function Captions({
  live,
  captioned,
}: {
  live: LiveGame;
  captioned: readonly Captioned[];
}): JSX.Element {
  const { t } = useApp();
  const [caption, setCaption] = useState<Captioned | null>(null);
  useLayoutEffect(() => {
    const wanted: readonly string[] = [...IN_EVERY_MODE, ...captioned];
    const isCaptioned = (type: string): type is Captioned => wanted.includes(type);
    let shownAt = 0;
    return live.observe(({ events, tick }) => {
      const heard = events.map(({ type }) => type).findLast(isCaptioned);
      if (heard) shownAt = tick;
      if (heard || Math.abs(tick - shownAt) > SHOWN_TICKS) setCaption(heard ?? null);
    });
  }, [live]);
  return (
    <div class="captions" role="status">
      {caption && <p>{t(`caption.${caption}`)}</p>}
    </div>
  );
}
