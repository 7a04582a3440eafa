import { BELLS } from '../../mechanics/bells/bells';
import { GETTING_UP } from '../../mechanics/getting-up/getting-up';
import { KING } from '../../mechanics/king/king';
import { MIDNIGHT } from '../../mechanics/midnight/midnight';
import { MOONLIGHT } from '../../mechanics/moonlight/moonlight';
import { NEAR_MISSES } from '../../mechanics/near-misses/near-misses';
import { REGROWING } from '../../mechanics/quarters/quarters';
import { MECHANICS } from '../../mechanics/registry';
import { SWEETS } from '../../mechanics/sweets/sweets';
import { TAKINGS } from '../../mechanics/takings/takings';
import { TEMPO } from '../../mechanics/tempo/tempo';
import { TOGETHER } from '../../mechanics/together/together';
import { SPECIAL } from '../../rules/command';
import { createNightsEngine } from '../../rules/nights-engine';
import { seconds } from '../../rules/units';
import { nightsUpTo, PLAIN_HEROES, PLAYED_BY_NIGHTS, type NightsMode } from '../nights-mode';
import { COURSES, planOf } from './courses';
import { BEFORE_RINGS, medalScoresOf } from './grades';

export const PLAYED_BY_THE_HOUR = {
  ...PLAYED_BY_NIGHTS,
  special: { action: SPECIAL },
  engine: createNightsEngine(MECHANICS, {
    builtOn: [MIDNIGHT, GETTING_UP, BELLS, REGROWING, TEMPO, NEAR_MISSES],
    mayLead: [MOONLIGHT, TAKINGS],
    never: [KING, SWEETS, TOGETHER],
    ticksBetweenCopies: () => seconds(20),
  }),
};

/** A game is one course, and its night is that course's number. */
export const WITCHING: NightsMode = {
  ...PLAYED_BY_THE_HOUR,
  courseFor: ({ firstNight, difficulty }) => ({
    lastNight: Math.min(firstNight, COURSES.length),
    plan: (night) => planOf(COURSES[night - 1]!, difficulty),
  }),
  offer: { ...PLAIN_HEROES, nights: nightsUpTo(COURSES.length) },
  tables: ([1, 2, 3, 4] as const).map((course) => ({
    name: `witching-${course}`,
    title: `witching.course.${course}`,
    revision: 2,
    earlierTitles: { 1: 'witching.beforeRings' },
    fromNight: course,
    isOneNight: true,
    medalScores: medalScoresOf(course),
    earlierMedalScores: { 1: medalScoresOf(course, BEFORE_RINGS) },
  })),
};
