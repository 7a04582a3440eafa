/** The parts that a course is shown by, in its own menu and in the Daily's. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { backdropOf } from '../../../art/backdrops';
import { BELLS } from '../../../mechanics/bells/bells';
import { TWIST_FIGURES } from '../../../mechanics/bells/presentation/twists';
import { useApp } from '../../../ui/app-context';
import { clockTime } from '../../../ui/hud/clock-time';
import { Figure } from '../../../ui/widgets/figure';
import { Thumbnail } from '../../../ui/widgets/thumbnail';
import { planOf, type HourCourse } from '../courses';
import { gradeOf, type Marks } from '../grades';
import { GradeFigure } from './grade';

interface Standing {
  best: number;
  marks: Marks;
}

/** The maze as it begins, in its place, with the medal that it has given. */
export function CoursePicture({
  course,
  best,
  marks,
}: Standing & { course: HourCourse }): JSX.Element {
  const { maze } = useMemo(() => planOf(course, 'normal'), [course]);
  const grade = gradeOf(best, marks);
  return (
    <span class="course-picture" style={{ '--picture': `url("${backdropOf(course.theme)}")` }}>
      <Thumbnail maze={maze} />
      {grade && <GradeFigure grade={grade} />}
    </span>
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

export function Best({
  best,
  marks,
  isUnfinished,
}: Standing & { isUnfinished?: boolean }): JSX.Element {
  const { t } = useApp();
  const grade = gradeOf(best, marks);
  return (
    <b class="course-best">
      {best > 0 ? t('tally.best', { score: best }) : t('course.unplayed')}
      {isUnfinished && <small> · {t('scores.unfinished')}</small>}
      {grade && <span class="unseen">{t(`grade.${grade}.won`)}</span>}
    </b>
  );
}
