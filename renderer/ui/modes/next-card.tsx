import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { runOf } from '../../play/run';
import { streakUpTo } from '../../records/progress';
import { SAVED_GAME } from '../../records/saved-games';
import { modeNamed, type ModeName } from '../../runs/catalogue';
import { useApp, useIsOnTop } from '../app-context';
import { mazeName } from '../maze-name';
import { summariseSave } from '../saves/describe-save';
import { resume } from '../saves/resume';
import { play } from '../screens/game';
import { useToday } from '../use-today';
import { Button } from '../widgets/button';
import { Icon } from '../widgets/icon';
import type { NextUp } from './next-up';
import { openMode, PosterPicture } from './poster';
import { standingIn } from './standing';

type Props<Kind> = Extract<NextUp, { kind: Kind }>;

/** On the title: one thing to do next. */
export function NextCard(next: NextUp): JSX.Element {
  if (next.kind === 'night') return <NextNight {...next} />;
  return next.kind === 'saved' ? <UnderWay {...next} /> : <TodaysGame {...next} />;
}

function NextNight({ mode, night }: Props<'night'>): JSX.Element {
  const app = useApp();
  const { t, store } = app;
  const { difficulty } = store.profile.value.settings;
  const { maze } = modeNamed(mode).campaign![night - 1]!;
  return (
    <div class="next-night">
      <Card
        mode={mode}
        class="lead"
        name={t('title.continue', { night })}
        onPick={() => play(app, runOf({ mode, difficulty, firstNight: night }))}
      >
        {maze && mazeName(t, maze)}
      </Card>
      <Button class="item to-map" onPick={() => openMode(app, mode)}>
        <Icon name="map" />
        {t('title.map')}
      </Button>
    </div>
  );
}

function UnderWay({ mode, saved }: Props<'saved'>): JSX.Element {
  const app = useApp();
  const { t, store, preferences } = app;
  const isOnTop = useIsOnTop();
  // A save is slow to read, and changes again and again in the game that covers the title.
  const [summary, setSummary] = useState('');
  useEffect(() => {
    if (isOnTop) setSummary(summariseSave(t, saved));
  }, [isOnTop, saved.save, preferences.value.language]);
  const hasFailed = store.stateOf(SAVED_GAME, saved.id) === 'failed';
  return (
    <Card
      mode={mode}
      name={t('title.carryOn', { mode: t(`mode.${mode}`) })}
      onPick={() => void resume(app, play.bind(null, app), saved)}
    >
      {hasFailed ? t('saving.mark') : summary || t('standing.saved')}
    </Card>
  );
}

function TodaysGame({ mode }: Props<'day'>): JSX.Element {
  const app = useApp();
  const { t, store } = app;
  const today = useToday();
  const { words, beckons } = standingIn(mode, store, t, today);
  return (
    <Card
      mode={mode}
      class={beckons ? 'beckons' : ''}
      name={t(`mode.${mode}`)}
      onPick={() => openMode(app, mode)}
    >
      {!beckons && <Icon name="tick" />}
      {beckons ? words : t('title.done', { count: streakUpTo(store.profile.value, today) })}
    </Card>
  );
}

interface CardProps {
  mode: ModeName;
  name: string;
  class?: string;
  onPick(): void;
  children: ComponentChildren;
}

function Card({ mode, name, class: className = '', onPick, children }: CardProps): JSX.Element {
  return (
    <Button class={`item next-card ${className}`} onPick={onPick}>
      <PosterPicture mode={mode} />
      <span>
        {name} <small>{children}</small>
      </span>
    </Button>
  );
}
