/** Points earn lives, at marks that are farther and farther apart. So a hand that only scores can win too. */
import * as z from 'zod/mini';
import { defineMechanic, plannedTuning } from '../../rules/mechanic';
import { between, count, listOf } from '../../rules/schema';
import { awardLives } from '../../rules/score';
import { EXTRA_LIFE_SCORE } from '../../rules/tuning';
import type { Active } from '../../rules/world';

const MOST_MARKS = 32;

/** In order. */
const tuning = z.object({ marks: listOf(count, MOST_MARKS) });
const state = z.object({ passed: between(0, MOST_MARKS) });

export type EarnedLives = Active<z.infer<typeof tuning>, z.infer<typeof state>>;

export const EARNED_LIVES = defineMechanic({
  id: 'earned-lives',
  tuning,
  usual: { marks: [] },
  state: {
    schema: state,
    // A score that was made under other rules earns nothing.
    atDusk: (world, lastNight): EarnedLives['state'] =>
      lastNight ?? {
        passed: plannedTuning(world, EARNED_LIVES).marks.filter((it) => it <= world.score).length,
      },
  },
  on: {
    afterTick(self) {
      const { world } = self;
      const isReached = world.score >= (self.tuning.marks[self.state.passed] ?? Infinity);
      if (!isReached || world.lives === 0) return;
      self.state.passed++;
      awardLives(world);
    },
  },
});

/** The score that earns the next. `undefined` after the last. */
export function nextLifeAt(self: EarnedLives): number | undefined {
  return self.world.score < EXTRA_LIFE_SCORE
    ? EXTRA_LIFE_SCORE
    : self.tuning.marks[self.state.passed];
}
