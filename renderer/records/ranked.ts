/** Whether a game's score goes into the tables. */
import { MODES } from '../modes/registry';
import type { Setup } from '../runs/setup';
import { isInStrangeMazes } from './maze-tables';
import { isUnlocked } from './progress';
import type { Store } from './store';
import { today } from './today';

/** A contest is not, nor a race where the player has not come by themselves. */
export function isRanked(store: Store, setup: Setup, isRace: boolean): boolean {
  return (
    !MODES[setup.mode].contest &&
    !(isRace && isInStrangeMazes(store, setup)) &&
    (setup.maze !== undefined || isUnlocked(store.profile.peek(), setup, today()))
  );
}
