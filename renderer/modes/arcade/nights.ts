/** The nights of October: their mazes, what each asks for, and the plan that it is played by. */
import { shippedNights } from '../../formats/shipped-mazes';
import { objectivesIn } from '../../maze/check-objective';
import type { Maze } from '../../maze/maze';
import type { Objective } from '../../maze/tile-kinds';
import { ELDER } from '../../mechanics/elder/elder';
import { GREED } from '../../mechanics/greed/greed';
import { LATENESS } from '../../mechanics/lateness/lateness';
import { PROWL } from '../../mechanics/prowl/prowl';
import { SWEETS } from '../../mechanics/sweets/sweets';
import type { NightsPlan } from '../../rules/mechanic';
import type { Listing } from '../../rules/moments';
import type { Difficulty } from '../../rules/tuning';
import { percentOf, seconds } from '../../rules/units';
import { keeperOn, type KeeperName } from '../keepers';
import { batOn, hunterOn, RINGED_WAVES, tetheredGloom, tuningAt, tuningFor } from '../pace';
import { OVERTIME_TICKS, planIn, withRings } from '../plans';
import { NIGHTS, type Row } from './calendar';

const files = import.meta.glob<string>('../../../assets/mazes/arcade/*.hmaze', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** In the order of their file names. */
export const ARCADE_NIGHTS = shippedNights(files);
export const ARCADE_MAZES: readonly Maze[] = ARCADE_NIGHTS.map(({ maze }) => maze);

/** Percentages of the calendar's figures, and of the time before a night grows late. */
const BY_DIFFICULTY = {
  gentle: { ghost: 70, fright: 150, release: 150, gloom: 160, overtime: 200 },
  normal: { ghost: 100, fright: 100, release: 100, gloom: 100, overtime: 100 },
  nightmare: { ghost: 104, fright: 70, release: 50, gloom: 90, overtime: 100 },
};

/** A party is quick through mazes as open as these, so each serving is nearly a whole night's. */
const SERVING_PERCENT = 97;
const RAVENOUS = { beyond: 26, percentPerWisp: 6, mostPercent: 100 };

/** The plain game's table of nights is shorter, so the month is spread over it. */
const plainNightOf = (night: number): number => Math.ceil((night * 13) / NIGHTS.length);

export function keeperOf(night: number): KeeperName | undefined {
  return NIGHTS[night - 1]!.keeper;
}

/** `undefined` on a keeper's night. */
export function objectiveOf(night: number): Exclude<Objective, 'king'> | 'gather' | undefined {
  const objective = objectivesIn(ARCADE_MAZES[night - 1]!)[0]?.objective ?? 'gather';
  return keeperOf(night) || objective === 'king' ? undefined : objective;
}

export function arcadePlan(night: number, difficulty: Difficulty): NightsPlan {
  const [row, maze] = [NIGHTS[night - 1]!, ARCADE_MAZES[night - 1]!];
  const hasHunter = difficulty === 'nightmare' && objectiveOf(night) === 'gather';
  const pace = {
    tuning: {
      ...tuningFor(plainNightOf(night), difficulty),
      ...tuningAt(row, BY_DIFFICULTY[difficulty]),
      waveTicks: RINGED_WAVES,
    },
    mechanics: {
      ...batOn(plainNightOf(night)),
      ...(hasHunter && hunterOn(plainNightOf(night), difficulty, row.hero)),
      ...twistsOf(row, difficulty),
    },
  };
  const plan = planIn(maze, difficulty, pace, row.keeper && keeperOn(row.keeper, difficulty));
  return SWEETS.tuned(withRings(plan), () => ({ servingPercent: SERVING_PERCENT }));
}

function twistsOf({ elder, gloom, isRavenous }: Row, difficulty: Difficulty): Listing {
  const by = BY_DIFFICULTY[difficulty];
  return {
    ...LATENESS.listed({ lateTicks: percentOf(OVERTIME_TICKS, by.overtime) }),
    ...PROWL.listed({ quickensTicks: seconds(0.1) }),
    ...(isRavenous && GREED.listed(RAVENOUS)),
    ...(elder && ELDER.listed({ speed: elder })),
    ...(gloom && tetheredGloom(seconds(gloom), by.gloom)),
  };
}

export function parOf(night: number): number {
  return NIGHTS[night - 1]!.par;
}
