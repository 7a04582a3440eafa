/** The parts that a course is shown by, in its own menu and in the Daily's. */
import type { JSX } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { backdropOf } from '../../../art/backdrops';
import { BELLS } from '../../../mechanics/bells/bells';
import { TWIST_FIGURES } from '../../../mechanics/bells/presentation/twists';
import { MOON } from '../../../mechanics/moonlight/presentation/moon';
import { useApp } from '../../../ui/app-context';
import { clockTime } from '../../../ui/hud/clock-time';
import { Figure } from '../../../ui/widgets/figure';
import { useThumbnail } from '../../../ui/widgets/thumbnail';
import type { Brush } from '../../../view/paint/easel';
import { planOf, type HourCourse } from '../courses';
import type { Grade } from '../grades';
import { GradeFigure } from './grade';
import { paintMoonOrder } from './moon-order';

/** The maze as it begins, in its place, with the moon's order and the medal that it has given. */
export function CoursePicture({
  course,
  grade,
}: {
  course: HourCourse;
  grade: Grade | undefined;
}): JSX.Element {
  const { maze } = useMemo(() => planOf(course, 'normal'), [course]);
  const paintOver = useCallback((brush: Brush) => paintMoonOrder(brush, maze, course.moon), [maze]);
  return (
    <span class="course-picture" style={{ '--picture': `url("${backdropOf(course.theme)}")` }}>
      <canvas class="thumbnail" ref={useThumbnail(maze, paintOver)} />
      {grade && <GradeFigure grade={grade} />}
    </span>
  );
}

/** What the picture's numbers say, for a screen reader. */
export function MoonOrder({ course }: { course: HourCourse }): JSX.Element {
  const { t } = useApp();
  const order = course.moon.map((it) => t(`quarter.${it}`)).join(', ');
  return <span class="unseen">{t('course.moon.order', { order })}</span>;
}

export function MoonKey(): JSX.Element {
  const { t } = useApp();
  return (
    <p class="aside moon-key">
      <Figure layers={MOON} /> {t('course.moon')}
    </p>
  );
}

/** Each by what the clock shows as it rings. */
export function Bells({ course }: { course: HourCourse }): JSX.Element {
  const { t } = useApp();
  return (
    <span class="course-bells">
      {course.bells.map((twist, rung) => (
        <span>
          <span class="badge">
            {clockTime((course.bells.length - rung) * BELLS.usual.everyTicks)}
          </span>
          <Figure layers={TWIST_FIGURES[twist]} />
          {t(`twist.${twist}`)}
        </span>
      ))}
    </span>
  );
}

/** `best` is under today's rules, and `grade` under any. */
export function Best({
  best,
  grade,
  isUnfinished,
}: {
  best: number;
  grade: Grade | undefined;
  isUnfinished?: boolean;
}): JSX.Element {
  const { t } = useApp();
  return (
    <b class="course-best">
      {best > 0 ? t('tally.best', { score: best }) : t(grade ? 'course.kept' : 'course.unplayed')}
      {isUnfinished && <small> · {t('scores.unfinished')}</small>}
      {grade && <span class="unseen">{t(`grade.${grade}.won`)}</span>}
    </b>
  );
}
