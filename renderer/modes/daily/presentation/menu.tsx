import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { runOf } from '../../../play/run';
import { streakUpTo } from '../../../records/progress';
import { medalsWonOn } from '../../../records/score-medals';
import { tableOf } from '../../../records/scores';
import { tableFor } from '../../../records/tables';
import { today } from '../../../records/today';
import { useApp } from '../../../ui/app-context';
import type { Play } from '../../../ui/presentation';
import { TablePanel } from '../../../ui/scores/table-panel';
import { useToday } from '../../../ui/use-today';
import { Button } from '../../../ui/widgets/button';
import { Panel } from '../../../ui/widgets/panel';
import { DifficultySetting } from '../../../ui/widgets/setting';
import { useTune } from '../../../ui/widgets/use-tune';
import { writtenDate } from '../../../ui/written-date';
import { dailyCourse } from '../../witching/courses';
import { GRADES, marksOf } from '../../witching/grades';
import { Bells, Best, CoursePicture, MoonKey, MoonOrder } from '../../witching/presentation/course';
import { MarksRow } from '../../witching/presentation/grade';
import { DAILY_RANKING } from '../mode';
import { Calendar, LastWeek } from './calendar';
import { dailySetup } from './days';
import { CopyResult } from './share';

export function DailyMenu({ play }: { play: Play }): JSX.Element {
  const { t, store, screens, preferences } = useApp();
  const profile = store.profile.value;
  const { difficulty } = profile.settings;
  const date = useToday();
  const setup = dailySetup(date, difficulty);
  const course = useMemo(() => dailyCourse(setup.seed), [date]);
  const heading = writtenDate(date, preferences.value.language, { dateStyle: 'full' });
  const [leader] = tableOf(store, tableFor(setup));
  const best = leader?.score ?? 0;
  const marks = marksOf('daily');
  const grade = GRADES[medalsWonOn(store, DAILY_RANKING, [difficulty], date) - 1];
  const isDone = profile.dailies.includes(date);
  const isFinished = leader?.isFinished ?? isDone;
  const streak = streakUpTo(profile, date);
  useTune('title');
  return (
    <Panel title={t('mode.daily')} class="broad daily-menu">
      <div class="beside">
        <div class="list">
          <CoursePicture course={course} grade={grade} />
          <MoonKey />
          <MoonOrder course={course} />
          <div class="row">
            <Bells course={course} />
            <div class="list">
              <MarksRow marks={marks} score={best} />
              <Best best={best} grade={grade} isUnfinished={leader && !isFinished} />
            </div>
          </div>
        </div>
        <div class="list">
          <h2>{heading}</h2>
          <p class="streak">{t('daily.streak', { count: streak })}</p>
          <LastWeek today={date} />
          <p class="aside">{t(isDone ? 'daily.done' : 'daily.toDo')}</p>
          <Button onPick={() => play(runOf(dailySetup(today(), difficulty)))}>
            {t('title.play')}
          </Button>
          <DifficultySetting />
          <div class="row">
            <Button
              onPick={() =>
                screens.open(
                  'scores',
                  <TablePanel ranking={DAILY_RANKING} {...{ date, difficulty, heading }} />,
                )
              }
            >
              {t('scores.title')}
            </Button>
            <Button onPick={() => screens.open('calendar', <Calendar />)}>
              {t('calendar.title')}
            </Button>
          </div>
          {leader && (
            <CopyResult result={{ ...leader, date, difficulty, isFinished }} streak={streak} />
          )}
        </div>
      </div>
    </Panel>
  );
}
