import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { LiveGame } from '../../play/live-game';
import type { GameEvent } from '../../rules/events';
import { seconds } from '../../rules/units';
import { useApp } from '../app-context';

/** The sounds that tell a player something that they may not be looking at. */
const CAPTIONED = [
  'ghost-released',
  'bat-appeared',
  'fright-ending',
  'extra-life',
  'hunter-howled',
  'haunt-began',
  'seam-exhausted',
  'lantern-out',
  'crypt-woke',
  'goal-met',
  'dawn-nears',
] as const;
type Captioned = (typeof CAPTIONED)[number];

const SHOWN_TICKS = seconds(2);

function isCaptioned(type: GameEvent['type']): type is Captioned {
  return (CAPTIONED as readonly string[]).includes(type);
}

export function Captions({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const [caption, setCaption] = useState<Captioned | null>(null);
  useLayoutEffect(() => {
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
