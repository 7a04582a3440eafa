import { bundled } from '../bench/bundled';
import { median } from '../bench/report';
import { meanOf, percentOf } from './estimate';

const { watchNight } = await bundled('tests/balance/watch-nights.ts');

export const NIGHTS = Array.from({ length: 13 }, (_, i) => i + 1);

/** By night, then by seed: each night alone, on three lives. */
export const watchNights = (seeds, options, nights = NIGHTS) =>
  nights.map((night) => seeds.map((seed) => watchNight({ ...options, night, seed })));

export const medianOf = (games, read) => median(games.map(read));
export const isCleared = (game) => game.isCleared;
export const clearedIn = (games) => percentOf(games, isCleared);
export const shareOfPlay = (games, field) =>
  (100 * meanOf(games, (game) => game[field])) / meanOf(games, ({ clock }) => clock);
