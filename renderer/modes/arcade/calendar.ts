/** October's numbers on Normal, a row to a night. */
import type { Listing } from '../../rules/moments';
import type { Speed } from '../../rules/units';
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

export const NIGHTS: readonly Row[] = [
  { hero: 780, ghost: 74, fright: 4.9, release: 40, par: 50_000 },
  { hero: 780, ghost: 75, fright: 4.9, release: 14, par: 50_000 },
  { hero: 780, ghost: 75, fright: 4.8, release: 14, par: 50_000 },
  { hero: 790, ghost: 76, fright: 4.7, release: 14, par: 50_000 },
  { hero: 790, ghost: 76, fright: 4.6, release: 14, par: 50_000 },
  { hero: 800, ghost: 70, fright: 4.6, release: 14, par: 50_000, keeper: 'sexton' },
  { hero: 800, ghost: 77, fright: 4.5, release: 14, par: 50_000 },
  { hero: 800, ghost: 78, fright: 4.4, release: 14, par: 50_000 },
  { hero: 810, ghost: 78, fright: 4.4, release: 14, par: 50_000 },
  { hero: 810, ghost: 79, fright: 4.3, release: 14, par: 50_000 },
  { hero: 820, ghost: 79, fright: 4.2, release: 14, par: 50_000 },
  { hero: 820, ghost: 70, fright: 4.1, release: 14, par: 50_000, keeper: 'scarecrow' },
  { hero: 820, ghost: 80, fright: 4.1, release: 14, par: 50_000 },
  { hero: 830, ghost: 81, fright: 4.0, release: 14, par: 50_000 },
  { hero: 830, ghost: 81, fright: 3.9, release: 14, par: 50_000 },
  { hero: 840, ghost: 82, fright: 3.9, release: 14, par: 50_000 },
  { hero: 840, ghost: 82, fright: 3.8, release: 14, par: 50_000 },
  { hero: 840, ghost: 70, fright: 3.7, release: 14, par: 50_000, keeper: 'dowager' },
  { hero: 850, ghost: 83, fright: 3.6, release: 14, par: 50_000 },
  { hero: 850, ghost: 84, fright: 3.6, release: 14, par: 50_000 },
  { hero: 860, ghost: 84, fright: 3.5, release: 14, par: 50_000 },
  { hero: 860, ghost: 85, fright: 3.4, release: 14, par: 50_000 },
  { hero: 860, ghost: 85, fright: 3.4, release: 14, par: 50_000 },
  { hero: 870, ghost: 70, fright: 3.3, release: 14, par: 50_000, keeper: 'eel' },
  { hero: 870, ghost: 86, fright: 3.2, release: 14, par: 50_000 },
  { hero: 880, ghost: 87, fright: 3.1, release: 14, par: 50_000 },
  { hero: 880, ghost: 87, fright: 3.1, release: 14, par: 50_000 },
  { hero: 880, ghost: 88, fright: 3.0, release: 14, par: 50_000 },
  { hero: 890, ghost: 88, fright: 2.9, release: 14, par: 50_000 },
  { hero: 890, ghost: 70, fright: 2.9, release: 14, par: 50_000, keeper: 'moth' },
  { hero: 900, ghost: 70, fright: 2.8, release: 14, par: 50_000, keeper: 'risen-king' },
];
