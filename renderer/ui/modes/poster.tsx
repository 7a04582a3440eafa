import type { JSX } from 'preact';
import { modeNamed, type ModeName } from '../../runs/catalogue';
import { useApp } from '../app-context';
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

/** A mode's picture and the player's progress in it. Picking it opens the mode. */
export function Poster({ mode, today, isInFull }: Props): JSX.Element {
  const app = useApp();
  const { t, store, preferences } = app;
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
      <span class="name">{t(`mode.${mode}`)}</span>{' '}
      {modeNamed(mode).dateOf && (
        <time dateTime={today}>
          {writtenDate(today, preferences.value.language, { day: 'numeric', month: 'short' })}
        </time>
      )}{' '}
      {isInFull && <small class="about">{t(`mode.${mode}.about`)}</small>}{' '}
      <small class="standing" style={{ '--share': share }}>
        {words}
      </small>
    </Button>
  );
}
