/** October's numbers on Normal, a row to a night. */
import { ELDER } from '../../mechanics/elder/elder';
import { GLOOM } from '../../mechanics/gloom/gloom';
import { GREED } from '../../mechanics/greed/greed';
import type { Listing } from '../../rules/moments';
import { seconds, type Speed } from '../../rules/units';
import type { KeeperName } from './keepers';

interface Row {
  hero: Speed;
  /** A percentage of the hero's speed. It is lower where the maze or the objective is harder. */
  ghost: number;
  /** In seconds. */
  fright: number;
  /** In sweets. */
  release: number;
  /** The `regular` pilot makes this in about one clear of four. */
  par: number;
  keeper?: KeeperName;
  /** Mechanics that are not as usual. */
  twists?: Listing;
}

/** A line that would be fine on another night is too long on this one. */
const RAVENOUS = GREED.listed({ beyond: 26, percentPerWisp: 6, mostPercent: 100 });

/** It suits the length of the road. */
const elderAt = (speed: Speed): Listing => ELDER.listed({ speed });

/** Left without a ring it outruns a hero, after about that many seconds. */
const gloomIn = (time: number): Listing =>
  GLOOM.listed({ mostPercent: 115, quickensTicks: Math.round(seconds(time) / 85) });

export const NIGHTS: readonly Row[] = [
  { hero: 780, ghost: 74, fright: 5, release: 40, par: 60_000 },
  { hero: 790, ghost: 72, fright: 5, release: 24, par: 60_000 },
  { hero: 800, ghost: 62, fright: 5, release: 24, par: 60_000 },
  { hero: 800, ghost: 68, fright: 4.5, release: 24, par: 60_000, twists: elderAt(150) },
  { hero: 820, ghost: 78, fright: 4, release: 24, par: 60_000, twists: RAVENOUS },
  { hero: 820, ghost: 54, fright: 5, release: 24, par: 60_000, keeper: 'sexton' },
  { hero: 830, ghost: 88, fright: 4.5, release: 16, par: 60_000 },
  { hero: 830, ghost: 68, fright: 4.5, release: 16, par: 60_000, twists: gloomIn(30) },
  { hero: 840, ghost: 90, fright: 4, release: 16, par: 60_000 },
  { hero: 840, ghost: 60, fright: 5, release: 16, par: 60_000 },
  { hero: 850, ghost: 84, fright: 4, release: 16, par: 60_000, twists: elderAt(105) },
  { hero: 850, ghost: 56, fright: 4, release: 16, par: 60_000, keeper: 'scarecrow' },
  { hero: 860, ghost: 87, fright: 4, release: 16, par: 60_000 },
  { hero: 860, ghost: 88, fright: 4, release: 16, par: 60_000 },
  { hero: 870, ghost: 78, fright: 4, release: 16, par: 60_000 },
  { hero: 870, ghost: 66, fright: 4, release: 16, par: 60_000, twists: gloomIn(30) },
  { hero: 880, ghost: 73, fright: 3.5, release: 16, par: 60_000, twists: elderAt(190) },
  { hero: 880, ghost: 58, fright: 4, release: 16, par: 60_000, keeper: 'dowager' },
  { hero: 890, ghost: 87, fright: 3.5, release: 12, par: 60_000 },
  { hero: 890, ghost: 66, fright: 4, release: 12, par: 60_000 },
  { hero: 900, ghost: 74, fright: 3.5, release: 12, par: 60_000 },
  { hero: 900, ghost: 78, fright: 3.5, release: 12, par: 60_000, twists: elderAt(170) },
  { hero: 910, ghost: 72, fright: 3.5, release: 12, par: 60_000, twists: gloomIn(20) },
  { hero: 910, ghost: 56, fright: 3.5, release: 12, par: 60_000, keeper: 'eel' },
  { hero: 920, ghost: 86, fright: 3, release: 12, par: 60_000 },
  { hero: 920, ghost: 86, fright: 3, release: 12, par: 60_000 },
  { hero: 930, ghost: 84, fright: 3, release: 12, par: 60_000, twists: elderAt(180) },
  { hero: 930, ghost: 94, fright: 3.5, release: 12, par: 60_000 },
  { hero: 940, ghost: 70, fright: 3, release: 12, par: 60_000, twists: gloomIn(23) },
  { hero: 940, ghost: 62, fright: 3, release: 12, par: 60_000, keeper: 'moth' },
  { hero: 950, ghost: 60, fright: 3, release: 12, par: 60_000, keeper: 'risen-king' },
];
