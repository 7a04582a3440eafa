/** October's numbers on Normal, a row to a night. */
import type { Speed } from '../../rules/units';
import type { KeeperName } from './keepers';

export interface Row {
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
  /** The elder's speed, which suits the length of its road. */
  elder?: Speed;
  /** In seconds: how long the gloom takes to gather its whole speed. */
  gloom?: number;
  /** A line that would be fine on another night is too long on this one. */
  isRavenous?: boolean;
}

export const NIGHTS: readonly Row[] = [
  { hero: 780, ghost: 74, fright: 5, release: 40, par: 55_000 },
  { hero: 790, ghost: 70, fright: 5, release: 24, par: 76_000 },
  { hero: 800, ghost: 66, fright: 5, release: 24, par: 113_000 },
  { hero: 800, ghost: 63, fright: 4.5, release: 24, par: 51_000, elder: 150 },
  { hero: 820, ghost: 82, fright: 4, release: 24, par: 52_000, isRavenous: true },
  { hero: 820, ghost: 50, fright: 5, release: 24, par: 97_000, keeper: 'sexton' },
  { hero: 830, ghost: 88, fright: 4.5, release: 16, par: 62_000 },
  { hero: 830, ghost: 58, fright: 4.5, release: 16, par: 150_000, gloom: 13 },
  { hero: 840, ghost: 89, fright: 4, release: 16, par: 79_000 },
  { hero: 840, ghost: 88, fright: 5, release: 16, par: 58_000 },
  { hero: 850, ghost: 90, fright: 4, release: 16, par: 94_000, elder: 105 },
  { hero: 850, ghost: 52, fright: 4, release: 16, par: 140_000, keeper: 'scarecrow' },
  { hero: 860, ghost: 86, fright: 4, release: 16, par: 65_000 },
  { hero: 860, ghost: 89, fright: 4, release: 16, par: 85_000 },
  { hero: 870, ghost: 67, fright: 4, release: 16, par: 167_000 },
  { hero: 870, ghost: 60, fright: 4, release: 16, par: 155_000, gloom: 12 },
  { hero: 880, ghost: 74, fright: 3.5, release: 16, par: 93_000, elder: 190 },
  { hero: 880, ghost: 60, fright: 4, release: 16, par: 145_000, keeper: 'dowager' },
  { hero: 890, ghost: 85, fright: 3.5, release: 12, par: 70_000 },
  { hero: 890, ghost: 68, fright: 4, release: 12, par: 112_000 },
  { hero: 900, ghost: 81, fright: 3.5, release: 12, par: 120_000 },
  { hero: 900, ghost: 78, fright: 3.5, release: 12, par: 130_000, elder: 170 },
  { hero: 910, ghost: 68, fright: 3.5, release: 12, par: 100_000, gloom: 13 },
  { hero: 910, ghost: 52, fright: 3.5, release: 12, par: 168_000, keeper: 'eel' },
  { hero: 920, ghost: 88, fright: 3, release: 12, par: 82_000 },
  { hero: 920, ghost: 94, fright: 3, release: 12, par: 78_000 },
  { hero: 930, ghost: 78, fright: 3, release: 12, par: 160_000, elder: 180 },
  { hero: 930, ghost: 96, fright: 3.5, release: 12, par: 120_000 },
  { hero: 940, ghost: 75, fright: 3, release: 12, par: 175_000, gloom: 11 },
  { hero: 940, ghost: 60, fright: 3, release: 12, par: 190_000, keeper: 'moth' },
  { hero: 950, ghost: 58, fright: 3, release: 12, par: 245_000, keeper: 'risen-king' },
];
