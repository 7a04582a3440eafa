import type { Mode } from '../../contract/mode';
import { nightsUpTo, PLAIN_HEROES, PLAYED_BY_NIGHTS } from '../nights-mode';
import { COURSES, planOf } from './courses';
import { marksOf } from './grades';
import { HOUR_ENGINE } from './rules/engine';
import type { Hour, HourPlan, SavedHour } from './rules/state';

export type HourMode = Mode<Hour, HourPlan, SavedHour>;

export const PLAYED_BY_THE_HOUR = { ...PLAYED_BY_NIGHTS, engine: HOUR_ENGINE };

/** A game is one course, and its night is that course's number. */
export const WITCHING: HourMode = {
  ...PLAYED_BY_THE_HOUR,
  courseFor: ({ firstNight, difficulty }) => ({
    lastNight: Math.min(firstNight, COURSES.length),
    plan: (night) => planOf(COURSES[night - 1]!, difficulty),
  }),
  offer: { ...PLAIN_HEROES, nights: nightsUpTo(COURSES.length) },
  tables: ([1, 2, 3, 4] as const).map((course) => ({
    name: `witching-${course}`,
    title: `witching.course.${course}`,
    revision: 1,
    fromNight: course,
    isOneNight: true,
    medalScores: Object.values(marksOf(course)),
  })),
};
