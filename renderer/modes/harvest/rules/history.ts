/** The samples of the stock that the plot is drawn from. */
import { RESOURCES } from './kinds';
import type { Harvest } from './state';

/** It replaces a sample of the same moment, unless that may be a peak. */
export function recordHistory({ history, clock, lit, stock, tuning }: Harvest): void {
  const last = history.at(-1);
  if (last?.clock === clock) {
    const hasFallen = RESOURCES.some((resource) => stock[resource] < last[resource]);
    if (!(tuning.samplesChanges && hasFallen)) history.pop();
  }
  history.push({ clock, lit: lit.length, ...stock });
}

/** For each rise of a resource, and for both sides of paying for a beacon. */
export function recordChange(game: Harvest): void {
  if (game.tuning.samplesChanges) recordHistory(game);
}
