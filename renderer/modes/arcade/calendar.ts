/** October's numbers on Normal, a row to a night. */
import type { Speed } from '../../rules/units';
import type { KeeperName } from '../keepers';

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
  { hero: 780, ghost: 74, fright: 5, release: 40, par: 54_000 },
  { hero: 790, ghost: 70, fright: 5, release: 24, par: 76_000 },
  { hero: 800, ghost: 52, fright: 5, release: 24, par: 100_000 },
  { hero: 800, ghost: 66, fright: 4.5, release: 24, par: 49_000, elder: 150 },
  { hero: 820, ghost: 82, fright: 4, release: 24, par: 54_000, isRavenous: true },
  { hero: 820, ghost: 50, fright: 5, release: 24, par: 92_000, keeper: 'sexton' },
  { hero: 830, ghost: 88, fright: 4.5, release: 16, par: 58_000 },
  { hero: 830, ghost: 58, fright: 4.5, release: 16, par: 143_000, gloom: 13 },
  { hero: 840, ghost: 89, fright: 4, release: 16, par: 87_000 },
  { hero: 840, ghost: 64, fright: 5, release: 16, par: 42_000 },
  { hero: 850, ghost: 90, fright: 4, release: 16, par: 104_000, elder: 105 },
  { hero: 850, ghost: 52, fright: 4, release: 16, par: 130_000, keeper: 'scarecrow' },
  { hero: 860, ghost: 86, fright: 4, release: 16, par: 65_000 },
  { hero: 860, ghost: 86, fright: 4, release: 16, par: 77_000 },
  { hero: 870, ghost: 67, fright: 4, release: 16, par: 155_000 },
  { hero: 870, ghost: 58, fright: 4, release: 16, par: 155_000, gloom: 10 },
  { hero: 880, ghost: 76, fright: 3.5, release: 16, par: 100_000, elder: 190 },
  { hero: 880, ghost: 64, fright: 4, release: 16, par: 133_000, keeper: 'dowager' },
  { hero: 890, ghost: 84, fright: 3.5, release: 12, par: 65_000 },
  { hero: 890, ghost: 53, fright: 4, release: 12, par: 114_000 },
  { hero: 900, ghost: 79, fright: 3.5, release: 12, par: 126_000 },
  { hero: 900, ghost: 79, fright: 3.5, release: 12, par: 116_000, elder: 170 },
  { hero: 910, ghost: 68, fright: 3.5, release: 12, par: 106_000, gloom: 13 },
  { hero: 910, ghost: 54, fright: 3.5, release: 12, par: 174_000, keeper: 'eel' },
  { hero: 920, ghost: 86, fright: 3, release: 12, par: 89_000 },
  { hero: 920, ghost: 94, fright: 3, release: 12, par: 76_000 },
  { hero: 930, ghost: 83, fright: 3, release: 12, par: 130_000, elder: 200 },
  { hero: 930, ghost: 77, fright: 3.5, release: 12, par: 120_000 },
  { hero: 940, ghost: 75, fright: 3, release: 12, par: 195_000, gloom: 11 },
  { hero: 940, ghost: 58, fright: 3, release: 12, par: 175_000, keeper: 'moth' },
  { hero: 950, ghost: 58, fright: 3, release: 12, par: 235_000, keeper: 'risen-king' },
];
