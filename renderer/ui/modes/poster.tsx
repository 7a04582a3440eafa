import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { modeNamed, type ModeName } from '../../runs/catalogue';
import { useApp, useIsOnTop } from '../app-context';
import { withPresentation } from '../load-presentation';
import { play } from '../screens/game';
import { Button } from '../widgets/button';
import { writtenDate } from '../written-date';
import { standingIn } from './standing';

/** Moments of play, which `npm run screenshots` takes. */
const PICTURES = import.meta.glob<string>('../../../assets/posters/*.jpg', {
  query: '?url',
  import: 'default',
  eager: true,
});

interface Props {
  mode: ModeName;
  today: string;
  /** With a sentence on what the mode is. */
  isInFull?: boolean;
}

/** The first date to be written sets up the browser's calendar, which is too slow to hold up the title for. */
function Day({ date }: { date: string }): JSX.Element | null {
  const { language } = useApp().preferences.value;
  const isOnTop = useIsOnTop();
  const [isSeen, setSeen] = useState(false);
  useEffect(() => setSeen(isSeen || isOnTop), [isOnTop]);
  if (!isSeen) return null;
  return (
    <time dateTime={date}>{writtenDate(date, language, { day: 'numeric', month: 'short' })}</time>
  );
}

/** A mode's picture and the player's progress in it. Picking it opens the mode. */
export function Poster({ mode, today, isInFull }: Props): JSX.Element {
  const app = useApp();
  const { t, store } = app;
  const { words, share, beckons } = standingIn(mode, store, t, today);
  const open = (): void => withPresentation(app, mode, (it) => it.open(app, play.bind(null, app)));
  return (
    <Button class={`item poster ${beckons ? 'beckons' : ''}`} onPick={open}>
      <img
        loading="lazy"
        src={PICTURES[`../../../assets/posters/${mode}.jpg`]}
        alt=""
        draggable={false}
      />
      <span class="name">{t(`mode.${mode}`)}</span> {modeNamed(mode).dateOf && <Day date={today} />}{' '}
      {isInFull && <small class="about">{t(`mode.${mode}.about`)}</small>}{' '}
      <small class="standing" style={{ '--share': share }}>
        {words}
      </small>
    </Button>
  );
}
