import { bundled } from '../bench/bundled';
import { median } from '../bench/report';

const { watchNight } = await bundled('tests/balance/watch-nights.ts');

export const NIGHTS = Array.from({ length: 13 }, (_, i) => i + 1);
const SEEDS = Array.from({ length: 100 }, (_, i) => i + 1);

/** That night alone, on three lives, on the seeds from 1 to `count`. */
export const watch = (options, count = SEEDS.length) =>
  SEEDS.slice(0, count).map((seed) => watchNight({ ...options, seed }));

export const meanOf = (games, read) =>
  games.reduce((sum, game) => sum + Number(read(game)), 0) / games.length;
export const medianOf = (games, read) => median(games.map(read));
export const percentOf = (games, holds) => 100 * meanOf(games, holds);
export const clearedIn = (games) => percentOf(games, ({ isCleared }) => isCleared);
export const shareOfPlay = (games, field) =>
  (100 * meanOf(games, (game) => game[field])) / meanOf(games, ({ clock }) => clock);
