export const TICKS_PER_SECOND = 60;
export const STEPS_PER_TILE = 10;

/** A count of ticks, or a moment on one of the game's two clocks. */
export type Ticks = number;

/** A position or distance in tenths of a tile: 30 is the centre of column 3. */
export type Tenths = number;

/** Hundredths of a tile a second. */
export type Speed = number;

/** What an actor's speed has to add up to, tick by tick, to make one step. */
export const STRIDE = (100 * TICKS_PER_SECOND) / STEPS_PER_TILE;

export function seconds(count: number): Ticks {
  return Math.round(count * TICKS_PER_SECOND);
}

/** Rounded down, so that the state stays whole numbers. */
export function percentOf(amount: number, percent: number): number {
  return ((amount * percent) / 100) | 0;
}
