import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { dailyStreak } from '../../../records/progress';
import { runOf } from '../../../play/run';
import { today } from '../../../records/today';
import { generateMaze } from '../../../maze/generator/generate';
import { useApp } from '../../../ui/app-context';
import { Button } from '../../../ui/widgets/button';
import { Panel } from '../../../ui/widgets/panel';
import { DifficultySetting } from '../../../ui/widgets/setting';
import { Thumbnail } from '../../../ui/widgets/thumbnail';
import { useTune } from '../../../ui/widgets/use-tune';
import type { Play } from '../../../ui/presentation';
import { TableScreen } from '../../../ui/screens/scores';
import { useToday } from '../../../ui/use-today';
import { seedOn } from '../mode';

export function DailyMenu({ play }: { play: Play }): JSX.Element {
  const app = useApp();
  const { t, screens, preferences } = app;
  const profile = app.store.profile.value;
  const date = useToday();
  const setup = {
    mode: 'daily',
    difficulty: profile.settings.difficulty,
    seed: seedOn(date),
  } as const;
  const maze = useMemo(() => generateMaze({ seed: setup.seed }), [date]);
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
          <p class="aside">{t(profile.dailies.includes(date) ? 'daily.done' : 'daily.toDo')}</p>
          <Button onPick={() => play(runOf({ ...setup, seed: seedOn(today()) }))}>
            {t('title.play')}
          </Button>
          <DifficultySetting />
          <Button onPick={() => screens.open('scores', <TableScreen setup={setup} />)}>
            {t('scores.title')}
          </Button>
        </div>
      </div>
    </Panel>
  );
}
