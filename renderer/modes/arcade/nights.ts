/** The nights of October: their mazes, what each asks for, and the plan that it is played by. */
import { shippedNights } from '../../formats/shipped-mazes';
import { hasAny } from '../../maze/landmarks';
import { TILE, type Maze } from '../../maze/maze';
import type { NightsPlan } from '../../rules/mechanic';
import type { Difficulty } from '../../rules/tuning';
import { seconds } from '../../rules/units';
import { batOn, hunterOn, tuningAt, tuningFor } from '../pace';
import { planIn, withRings } from '../plans';
import { NIGHTS } from './calendar';
import { keeperOn, type KeeperName } from './keepers';

const files = import.meta.glob<string>('../../../assets/mazes/arcade/*.hmaze', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** In the order of their file names. */
export const ARCADE_NIGHTS = shippedNights(files);
export const ARCADE_MAZES: readonly Maze[] = ARCADE_NIGHTS.map(({ maze }) => maze);

/** Each but the first is called for by a tile. */
const OBJECTIVES = {
  hallow: TILE.shrine,
  rescue: TILE.thief,
  escort: TILE.elder,
  outrun: TILE.gloom,
} as const;

export type Objective = 'gather' | keyof typeof OBJECTIVES;

/** Percentages of the calendar's figures. */
const BY_DIFFICULTY = {
  gentle: { ghost: 82, fright: 150, release: 150 },
  normal: { ghost: 100, fright: 100, release: 100 },
  nightmare: { ghost: 104, fright: 70, release: 50 },
};

/** Scatter, chase, scatter… */
const WAVE_SECONDS = [4, 16, 4, 16, 3, 20, 3, 20, 3];

/** The plain game's table of nights is shorter, so the month is spread over it. */
const plainNightOf = (night: number): number => Math.ceil((night * 13) / NIGHTS.length);

export function keeperOf(night: number): KeeperName | undefined {
  return NIGHTS[night - 1]!.keeper;
}

/** `undefined` on a keeper's night. */
export function objectiveOf(night: number): Objective | undefined {
  if (keeperOf(night)) return undefined;
  const names = Object.keys(OBJECTIVES) as (keyof typeof OBJECTIVES)[];
  return names.find((name) => hasAny(ARCADE_MAZES[night - 1]!, [OBJECTIVES[name]])) ?? 'gather';
}

export function arcadePlan(night: number, difficulty: Difficulty): NightsPlan {
  const [row, maze] = [NIGHTS[night - 1]!, ARCADE_MAZES[night - 1]!];
  const hasHunter = difficulty === 'nightmare' && objectiveOf(night) === 'gather';
  const pace = {
    tuning: {
      ...tuningFor(plainNightOf(night), difficulty),
      ...tuningAt(row, BY_DIFFICULTY[difficulty]),
      waveTicks: WAVE_SECONDS.map(seconds),
    },
    mechanics: {
      ...batOn(plainNightOf(night)),
      ...(hasHunter && hunterOn(plainNightOf(night), difficulty, row.hero)),
      ...row.twists,
    },
  };
  return withRings(planIn(maze, difficulty, pace, row.keeper && keeperOn(row.keeper, difficulty)));
}

export function parOf(night: number): number {
  return NIGHTS[night - 1]!.par;
}
