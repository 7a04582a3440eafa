import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { dailyStreak } from '../../records/progress';
import { dailySetup, runOf } from '../../play/run';
import { today } from '../../records/today';
import { generateMaze } from '../../maze/generator/generate';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { Panel } from '../widgets/panel';
import { DifficultySetting } from '../widgets/setting';
import { Thumbnail } from '../widgets/thumbnail';
import { useTune } from '../widgets/use-tune';
import { play } from './game';
import { TableScreen } from './scores';

export function Daily(): JSX.Element {
  const app = useApp();
  const { t, screens, preferences } = app;
  const profile = app.store.profile.value;
  const date = today();
  const setup = dailySetup(date, profile.settings.difficulty);
  const maze = useMemo(() => generateMaze({ seed: setup.seed! }), [date]);
  useTune('title');
  return (
    <Panel title={t('mode.daily')} class="broad">
      <div class="beside">
        <Thumbnail maze={maze} />
        <div class="list">
          <h2>
            {new Date(date).toLocaleDateString(preferences.value.language, {
              dateStyle: 'full',
              timeZone: 'UTC',
            })}
          </h2>
          <p class="streak">{t('daily.streak', { count: dailyStreak(profile, date) })}</p>
          <p class="aside">{t(profile.daily.date === date ? 'daily.done' : 'daily.toDo')}</p>
          <Button onPick={() => play(app, runOf(setup))}>{t('title.play')}</Button>
          <DifficultySetting />
          <Button onPick={() => screens.open('scores', <TableScreen setup={setup} />)}>
            {t('scores.title')}
          </Button>
        </div>
      </div>
    </Panel>
  );
}
