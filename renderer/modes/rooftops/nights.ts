/** Rooftops' eight nights: their pace, the stunts, the pounce, and the score that earns each medal. */
import { HUNTER } from '../../mechanics/hunter/hunter';
import type { PounceTuning } from '../../mechanics/hunter/state';
import { STUNTS } from '../../mechanics/stunts/stunts';
import type { NightsPlan } from '../../rules/mechanic';
import type { Difficulty } from '../../rules/tuning';
import { percentOf, seconds } from '../../rules/units';
import type { Player } from '../../rules/world';
import { batOn, tuningAt, tuningFor } from '../pace';
import { planIn } from '../plans';
import { ROOFTOP_MAZES } from './mazes';

/**
 * On Normal. `ghost` and `hunter` are percentages of the hero's speed, and are lower where ladders
 * make the maze itself harder; `release` is in sweets.
 */
const NIGHTS = [
  { hero: 760, ghost: 80, hunter: 0, fright: 5, release: 36, par: 7_000 },
  { hero: 780, ghost: 75, hunter: 58, fright: 5, release: 34, par: 6_500 },
  { hero: 800, ghost: 75, hunter: 60, fright: 5, release: 30, par: 7_000 },
  { hero: 810, ghost: 79, hunter: 64, fright: 4.5, release: 26, par: 6_000 },
  { hero: 820, ghost: 94, hunter: 74, fright: 4, release: 16, par: 6_000 },
  { hero: 840, ghost: 92, hunter: 76, fright: 3.5, release: 10, par: 7_000 },
  { hero: 850, ghost: 78, hunter: 68, fright: 4.5, release: 24, par: 6_500 },
  { hero: 870, ghost: 80, hunter: 72, fright: 4, release: 20, par: 6_500 },
];

/** Percentages of those, and of the time that the hunter crouches for. */
const BY_DIFFICULTY = {
  gentle: { ghost: 82, hunter: 80, crouch: 150, fright: 150, release: 150 },
  normal: { ghost: 100, hunter: 100, crouch: 100, fright: 100, release: 100 },
  nightmare: { ghost: 104, hunter: 112, crouch: 80, fright: 70, release: 50 },
};

/** It comes sooner than the plain game's. */
const HUNT = { waitTicks: seconds(3), sulkTicks: seconds(3) };

const POUNCE: PounceTuning = {
  reach: 120,
  crouchTicks: seconds(0.65),
  flightTicks: seconds(0.45),
  windedTicks: seconds(0.6),
  restTicks: seconds(4.5),
};

/** A heavy hero has no stunts to score by. */
const HEAVY_PAR_PERCENT = 80;

/** Scatter, chase, scatter… */
const WAVE_SECONDS = [4, 18, 4, 18, 3];

export function rooftopsPlan(night: number, difficulty: Difficulty): NightsPlan {
  const row = NIGHTS[night - 1]!;
  const percent = BY_DIFFICULTY[difficulty];
  return planIn(ROOFTOP_MAZES[night - 1]!, difficulty, {
    tuning: {
      ...tuningFor(night, difficulty),
      ...tuningAt(row, percent),
      waveTicks: WAVE_SECONDS.map(seconds),
    },
    mechanics: {
      ...batOn(night),
      ...STUNTS.listed(),
      ...HUNTER.listed({
        ...HUNT,
        speed: percentOf(percentOf(row.hero, row.hunter), percent.hunter),
        pounce: { ...POUNCE, crouchTicks: percentOf(POUNCE.crouchTicks, percent.crouch) },
      }),
    },
  });
}

export function parOf(night: number, players: readonly Player[]): number {
  const canChain = players.some(({ role, build }) => role === 'hero' && build !== 'heavy');
  return percentOf(NIGHTS[night - 1]!.par, canChain ? 100 : HEAVY_PAR_PERCENT);
}
