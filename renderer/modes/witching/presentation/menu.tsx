import type { JSX } from 'preact';
import { runOf } from '../../../play/run';
import { medalsWonOn } from '../../../records/score-medals';
import { bestScore, recentGames } from '../../../records/scores';
import { rankingOf, tableFor } from '../../../records/tables';
import { useApp } from '../../../ui/app-context';
import type { Play } from '../../../ui/presentation';
import { TablePanel } from '../../../ui/scores/table-panel';
import { Button } from '../../../ui/widgets/button';
import { Panel } from '../../../ui/widgets/panel';
import { DifficultySetting } from '../../../ui/widgets/setting';
import { useTune } from '../../../ui/widgets/use-tune';
import { COURSES } from '../courses';
import { GRADES, marksOf } from '../grades';
import { WITCHING } from '../mode';
import { Bells, Best, CoursePicture, MoonKey, MoonOrder } from './course';
import { MarksRow } from './grade';

/** Opens on the course last played, so that one more press plays it again. */
export function WitchingMenu({ play }: { play: Play }): JSX.Element {
  const { t, store, screens } = useApp();
  const { difficulty } = store.profile.value.settings;
  const lastPlayed = recentGames(store).find(({ mode }) => mode === 'witching')?.night ?? 1;
  useTune('title');
  return (
    <Panel
      title={t('mode.witching')}
      class="broad witching-menu"
      actions={
        <>
          <MoonKey />
          <DifficultySetting />
        </>
      }
    >
      <div class="courses">
        {COURSES.map((course, index) => {
          const firstNight = index + 1;
          const setup = { mode: 'witching', difficulty, firstNight } as const;
          const ranking = rankingOf(WITCHING, firstNight);
          const name = t(ranking.title);
          const best = bestScore(store, tableFor(setup));
          const marks = marksOf(firstNight);
          const grade = GRADES[medalsWonOn(store, ranking, [difficulty]) - 1];
          return (
            <>
              <Button
                class="item course"
                isFirst={firstNight === lastPlayed}
                onPick={() => play(runOf(setup))}
              >
                <CoursePicture course={course} grade={grade} />
                <span class="course-name">{name}</span>
                <Bells course={course} />
                <MarksRow marks={marks} score={best} />
                <Best best={best} grade={grade} />
                <MoonOrder course={course} />
              </Button>
              <Button
                label={t('course.topTen', { course: name })}
                onPick={() =>
                  screens.open(
                    'scores',
                    <TablePanel ranking={ranking} difficulty={difficulty} heading={name} />,
                  )
                }
              >
                {t('scores.title')}
              </Button>
            </>
          );
        })}
      </div>
    </Panel>
  );
}
