/** A figure from a sample of games, and how far other seeds would be apt to move it. */
import { createRandom, randomBelow } from '../../renderer/maze/random';

export interface Estimate {
  value: number;
  /** One standard error. */
  error: number;
}

const RESAMPLES = 300;

export const meanOf = (games, read) =>
  games.reduce((sum, game) => sum + Number(read(game)), 0) / games.length;
export const percentOf = (games, holds) => 100 * meanOf(games, holds);

/**
 * By the bootstrap. `figureOf` has to pass each list of games, in order of seed, through `draw`.
 * Lists of one length are drawn alike, so games that share a seed stay together.
 */
export function estimate(figureOf: (draw: <T>(games: T[]) => T[]) => number): Estimate {
  const random = createRandom(0);
  const others = Array.from({ length: RESAMPLES }, () => {
    const draws = new Map<number, number[]>();
    return figureOf((games) => {
      const { length } = games;
      if (!draws.has(length))
        draws.set(
          length,
          games.map(() => randomBelow(random, length)),
        );
      return draws.get(length).map((i) => games[i]);
    });
  }).filter(Number.isFinite);
  const centre = meanOf(others, Number);
  return {
    value: figureOf((games) => games),
    error: Math.sqrt(meanOf(others, (other) => (other - centre) ** 2)),
  };
}

/** As a percentage. By Agresti and Coull's rule, since the bootstrap takes nine of nine for certainty. */
export function shareOf(games, holds): Estimate {
  const count = games.length + 4;
  const share = (games.filter(holds).length + 2) / count;
  return { value: percentOf(games, holds), error: 100 * Math.sqrt((share * (1 - share)) / count) };
}

export const leastOf = (estimates: Estimate[]): Estimate =>
  estimates.reduce((least, it) => (it.value < least.value ? it : least));

/** A count of things that must never happen, or a fact about the sample itself. */
export const exactly = (value: number): Estimate => ({ value, error: 0 });

/** As a percentage, of two that were measured apart. */
export function ratioOf(part: Estimate, whole: Estimate): Estimate {
  const ratio = part.value / whole.value;
  const error = Math.hypot(part.error, ratio * whole.error) / whole.value;
  return { value: 100 * ratio, error: 100 * error };
}
