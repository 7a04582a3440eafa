/**
 * Greedy ghosts can circle for ever one wall away from a hero who stands still, and currents and
 * doors make more such spots. So they lose patience, and take turns to try from the other sides.
 */
import * as z from 'zod/mini';
import { DIRECTIONS, DX, DY } from '../../maze/direction';
import { defineMechanic } from '../../rules/mechanic';
import * as core from '../../rules/schema';
import { nearestHero } from '../../rules/targets';
import { percentOf, seconds, STEPS_PER_TILE, type Tenths } from '../../rules/units';
import type { Active, World } from '../../rules/world';

/** Once every hero has stood still for `patienceTicks`, each side is tried for `sideTicks`. */
const tuning = z.object({
  patienceTicks: core.ticks,
  sideTicks: core.ticks,
  reach: core.reach,
  /** For mazes that are slow to search: they also gain one percent this often, until a hero moves. */
  quickensTicks: z.optional(core.ticks),
});
const state = z.object({ stillTicks: core.count });

const MOST_GAIN = 200;

const within = (at: Tenths, tiles: number): Tenths =>
  Math.max(0, Math.min(at, (tiles - 1) * STEPS_PER_TILE));

export const PROWL = defineMechanic({
  id: 'prowl',
  tuning,
  usual: { patienceTicks: seconds(6), sideTicks: seconds(3.5), reach: 80 },
  state: { schema: state, atDusk: () => ({ stillTicks: 0 }) },
  on: {
    atLineUp(self) {
      self.state.stillTicks = 0;
    },
    beforeMoves: prowl,
    paceOf({ tuning: { patienceTicks, quickensTicks }, state: { stillTicks } }, pace, actor) {
      if (!quickensTicks || stillTicks <= patienceTicks || !('state' in actor)) return pace;
      const gain = Math.floor((stillTicks - patienceTicks) / quickensTicks);
      return percentOf(pace, 100 + Math.min(MOST_GAIN, gain));
    },
  },
});

export function isProwling(world: World): boolean {
  const self = PROWL.in(world);
  return self !== undefined && self.state.stillTicks > self.tuning.patienceTicks;
}

function prowl(self: Active<z.infer<typeof tuning>, z.infer<typeof state>>): void {
  const { world } = self;
  const wasProwling = isProwling(world);
  const isStill = world.heroes.every(({ effort }) => effort === 0);
  const stillTicks = (self.state.stillTicks = isStill ? self.state.stillTicks + 1 : 0);
  if (!wasProwling) return;

  const { width, height } = world.board.maze;
  const round = Math.floor(stillTicks / self.tuning.sideTicks);
  for (const ghost of world.ghosts) {
    const prey = stillTicks > 0 ? nearestHero(world, ghost) : null;
    const turn = round + ghost.index;
    // Every other round it heads straight for the hero, from wherever the last one took it.
    const reach = turn % 2 === 0 ? 0 : self.tuning.reach;
    const side = DIRECTIONS[(turn >> 1) % DIRECTIONS.length]!;
    ghost.orders = prey && {
      type: 'go',
      to: {
        x: within(prey.x + DX[side] * reach, width),
        y: within(prey.y + DY[side] * reach, height),
      },
    };
  }
}
