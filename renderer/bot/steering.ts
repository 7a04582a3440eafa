import { opposite } from '../maze/direction';
import { WAYS } from '../maze/moves';
import type { Command } from '../rules/command';
import { isLeaping, stepsIntoMove } from '../rules/movement';
import { LATE_TURN_STEPS } from '../rules/tuning';
import type { Hero } from '../rules/world';

/** Whether taking that way from the centre ahead is just going back, which can be done at once. */
export function turnsRound(hero: Hero, way: number): boolean {
  return hero.effort > 0 && !isLeaping(hero) && way === opposite(hero.dir);
}

/** What to press now in order to take that way from the centre ahead, or to stop there. */
export function commandToTake(hero: Hero, way: number | undefined): Command {
  if (way === undefined) return { halts: true };
  const { dir, isLeap } = WAYS[way]!;
  if (hero.effort > 0) {
    const steps = stepsIntoMove(hero);
    if (turnsRound(hero, way)) return steps > 0 ? { dir } : {};
    // Pressed too soon, a turn meant for the next centre would count as late for the last.
    if (steps <= LATE_TURN_STEPS) return {};
    if (dir === opposite(hero.dir) && !isLeaping(hero)) return { halts: true };
  }
  return { dir, descends: !isLeap };
}
