import { ARCADE_NIGHTS, objectiveOf } from '../../renderer/modes/arcade/nights';
import { nightsUpTo } from '../../renderer/modes/nights-mode';
import { bundled } from '../bench/bundled';
import { median } from '../bench/report';
import { meanOf, percentOf } from './estimate';

const { watchNight } = await bundled('tests/balance/watch-nights.ts');

export const NIGHTS = nightsUpTo(ARCADE_NIGHTS.length);
/** Those that are won by sweets and the gate, which are the most alike. */
export const GATHER_NIGHTS = NIGHTS.filter((night) => objectiveOf(night) === 'gather');

/** By night, then by seed: each night alone, on three lives. */
export const watchNights = (seeds, options, nights = NIGHTS) =>
  nights.map((night) => seeds.map((seed) => watchNight({ ...options, night, seed })));

export const medianOf = (games, read) => median(games.map(read));
export const isCleared = (game) => game.isCleared;
export const clearedIn = (games) => percentOf(games, isCleared);
export const shareOfPlay = (games, field) =>
  (100 * meanOf(games, (game) => game[field])) / meanOf(games, ({ clock }) => clock);
