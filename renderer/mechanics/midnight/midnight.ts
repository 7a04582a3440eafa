/** The objective of lasting until midnight, in a game of one night. It all goes by the play clock. */
import * as z from 'zod/mini';
import { createRandom } from '../../maze/random';
import { defineMechanic } from '../../rules/mechanic';
import { between, count, listOf } from '../../rules/schema';
import { seconds, TICKS_PER_SECOND, type Ticks } from '../../rules/units';
import type { World } from '../../rules/world';
import { RINGS } from '../rings/rings';
import { WISPS } from '../wisps/wisps';

const LONGEST = seconds(600);
const SECONDS_STRUCK = 10;

declare module '../../rules/events' {
  interface EventsByRules {
    midnight:
      | { type: 'frenzy-began' | 'midnight' }
      /** Each of the last few seconds. */
      | { type: 'second-struck'; left: number };
  }
}

export const MIDNIGHT = defineMechanic({
  id: 'midnight',
  isLeading: true,
  /** In the frenzy, at the end, no line can be robbed. */
  tuning: z.object({ hourTicks: between(1, LONGEST), frenzyTicks: between(0, LONGEST) }),
  usual: { hourTicks: seconds(300), frenzyTicks: seconds(30) },
  state: {
    /** The score at the end of each second. The last takes in what midnight saves. */
    schema: z.object({ splits: listOf(count, LONGEST / TICKS_PER_SECOND) }),
    atDusk: () => ({ splits: [] }),
  },
  fit: ({ plan, saved: { clock }, tuning, state }) => ({
    // Nothing stops the clock.
    tuning:
      plan.tuning.biteFreezeTicks === 0 &&
      ![WISPS, RINGS].some((it) => it.tuningIn(plan)?.surgeTicks),
    clock: clock <= tuning.hourTicks,
    splits: state.splits.length === Math.floor(clock / TICKS_PER_SECOND),
  }),
  on: {
    // The seed is not the player's, so that the same moves meet the same ghosts and can be learned.
    atDusk({ world }) {
      world.random = createRandom(0);
    },
    whilePlaying({ world }) {
      if (isFrenzyBeginning(world)) world.events.push({ type: 'frenzy-began' });
      const left = ticksToMidnight(world) / TICKS_PER_SECOND;
      if (Number.isInteger(left) && left > 0 && left <= SECONDS_STRUCK)
        world.events.push({ type: 'second-struck', left });
    },
    isMet: ({ world }) => ticksToMidnight(world) <= 0,
    onCleared: ({ world }) => void world.events.push({ type: 'midnight' }),
    afterTick({ world: { clock, score }, state }) {
      if (clock > 0 && clock % TICKS_PER_SECOND === 0)
        state.splits[clock / TICKS_PER_SECOND - 1] = score;
    },
    guardsLine: ({ world }) => isFrenzy(world),
  },
});

export function ticksToMidnight(world: World): Ticks {
  return MIDNIGHT.of(world).tuning.hourTicks - world.clock;
}

export function isFrenzy(world: World): boolean {
  return ticksToMidnight(world) <= MIDNIGHT.of(world).tuning.frenzyTicks;
}

export function isFrenzyBeginning(world: World): boolean {
  return ticksToMidnight(world) === MIDNIGHT.of(world).tuning.frenzyTicks;
}
