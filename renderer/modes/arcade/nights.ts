/** Arcade's thirteen nights: their mazes, their pace, and the score that earns each one's medal. */
import { shippedNights } from '../../formats/shipped-mazes';
import type { Maze } from '../../maze/maze';
import { GREED } from '../../mechanics/greed/greed';
import type { NightsPlan } from '../../rules/mechanic';
import type { Difficulty } from '../../rules/tuning';
import { seconds } from '../../rules/units';
import { batOn, hunterOn, tuningAt, tuningFor } from '../pace';
import { planIn } from '../plans';

const files = import.meta.glob<string>('../../../assets/mazes/arcade/*.hmaze', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** In the order of their file names. */
export const ARCADE_NIGHTS = shippedNights(files);
export const ARCADE_MAZES: readonly Maze[] = ARCADE_NIGHTS.map(({ maze }) => maze);

/** A line that would be fine on another night is too long on this one. */
const RAVENOUS = { beyond: 26, percentPerWisp: 6, mostPercent: 100 };

/**
 * On Normal. `ghost` is a percentage of the hero's speed, and is lower where the maze itself is
 * harder; `release` is in sweets. The `regular` pilot makes `par` in about one clear of four.
 */
const NIGHTS = [
  { hero: 780, ghost: 74, fright: 5, release: 40, par: 55_000 },
  { hero: 800, ghost: 80, fright: 4.5, release: 24, par: 44_000 },
  { hero: 820, ghost: 95, fright: 4, release: 16, par: 10_000 },
  { hero: 840, ghost: 88, fright: 4, release: 14, par: 8_500 },
  { hero: 860, ghost: 84, fright: 3.5, release: 12, par: 50_000 },
  { hero: 880, ghost: 99, fright: 3, release: 6, par: 9_000 },
  { hero: 900, ghost: 100, fright: 2.5, release: 10, par: 10_000 },
  { hero: 900, ghost: 88, fright: 3, release: 10, par: 46_000, greed: RAVENOUS },
  { hero: 920, ghost: 96, fright: 3, release: 5, par: 13_000 },
  { hero: 930, ghost: 99, fright: 3, release: 8, par: 9_000 },
  { hero: 960, ghost: 98, fright: 2, release: 8, par: 12_000 },
  { hero: 970, ghost: 100, fright: 1.8, release: 6, par: 13_000 },
  { hero: 950, ghost: 95, fright: 2.5, release: 6, par: 20_000 },
];

/** Percentages of those. */
const BY_DIFFICULTY = {
  gentle: { ghost: 82, fright: 150, release: 150 },
  normal: { ghost: 100, fright: 100, release: 100 },
  nightmare: { ghost: 104, fright: 70, release: 50 },
};

/** Scatter, chase, scatter… Short, since a night is. */
const WAVE_SECONDS = [4, 16, 4, 16, 3];

export function arcadePlan(night: number, difficulty: Difficulty): NightsPlan {
  const row = NIGHTS[night - 1]!;
  const hasHunter = difficulty === 'nightmare' && night < NIGHTS.length;
  return planIn(ARCADE_MAZES[night - 1]!, difficulty, {
    tuning: {
      ...tuningFor(night, difficulty),
      ...tuningAt(row, BY_DIFFICULTY[difficulty]),
      waveTicks: WAVE_SECONDS.map(seconds),
    },
    mechanics: {
      ...batOn(night),
      ...(row.greed && GREED.listed(row.greed)),
      ...(hasHunter && hunterOn(night, difficulty, row.hero)),
    },
  });
}

export function parOf(night: number): number {
  return NIGHTS[night - 1]!.par;
}
