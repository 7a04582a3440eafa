import type { JSX } from 'preact';
import type { App } from '../../app/app';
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

export function PosterPicture({ mode }: { mode: ModeName }): JSX.Element {
  return (
    <img
      loading="lazy"
      src={PICTURES[`../../../assets/posters/${mode}.jpg`]}
      alt=""
      draggable={false}
    />
  );
}

export function openMode(app: App, mode: ModeName): void {
  withPresentation(app, mode, (it) => it.open(app, play.bind(null, app)));
}

/** A mode's picture, what it is, and the player's progress in it. Picking it opens the mode. */
export function Poster({ mode, today }: { mode: ModeName; today: string }): JSX.Element {
  const app = useApp();
  const { t, store, preferences } = app;
  const { words, share, beckons } = standingIn(mode, store, t, today);
  return (
    <Button class={`item poster ${beckons ? 'beckons' : ''}`} onPick={() => openMode(app, mode)}>
      <PosterPicture mode={mode} />
      <span class="name">{t(`mode.${mode}`)}</span>{' '}
      {modeNamed(mode).dateOf && (
        <time dateTime={today}>
          {writtenDate(today, preferences.value.language, { day: 'numeric', month: 'short' })}
        </time>
      )}{' '}
      <small class="about">{t(`mode.${mode}.about`)}</small>{' '}
      <small class="standing" style={{ '--share': share }}>
        {words}
      </small>
    </Button>
  );
}
