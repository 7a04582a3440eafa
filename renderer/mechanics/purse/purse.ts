/** Saved wisps are money, which goes on from night to night. */
import * as z from 'zod/mini';
import type { Point } from '../../maze/maze';
import { defineMechanic, plannedTuning } from '../../rules/mechanic';
import { count } from '../../rules/schema';
import type { Active, World } from '../../rules/world';
import { WISPS } from '../wisps/wisps';

/** It holds `atFirst` if there is none from the night before. A night's saved wisps add only so much, so none is worth dragging out. */
const tuning = z.object({ atFirst: count, mostANight: count });
const state = z.object({ wisps: count, tonight: count });

export type Purse = Active<z.infer<typeof tuning>, z.infer<typeof state>>;

declare module '../../rules/events' {
  interface EventsByRules {
    /** A wisp that is saved has its own event. This is for any others. */
    purse: { type: 'wisps-banked'; at: Point; count: number } | { type: 'purse-filled' };
  }
}

export const PURSE = defineMechanic({
  id: 'purse',
  needs: [WISPS],
  tuning,
  usual: { atFirst: 0, mostANight: 200 },
  state: {
    schema: state,
    atDusk: (world, lastNight): Purse['state'] => ({
      wisps: lastNight?.wisps ?? plannedTuning(world, PURSE).atFirst,
      tonight: 0,
    }),
  },
  on: {
    answer(self) {
      add(self, self.world.events.filter(({ type }) => type === 'wisp-saved').length);
    },
  },
  snapshot: (self) => ({ purse: self.state.wisps }),
});

/** Returns how many there was room for. */
function add(self: Purse, wisps: number): number {
  const added = Math.min(wisps, roomTonight(self));
  if (added === 0) return 0;
  self.state.wisps += added;
  self.state.tonight += added;
  if (roomTonight(self) === 0) self.world.events.push({ type: 'purse-filled' });
  return added;
}

export function roomTonight(self: Purse): number {
  return Math.max(0, self.tuning.mostANight - self.state.tonight);
}

export function wispsInPurse(world: World): number {
  return PURSE.in(world)?.state.wisps ?? 0;
}

/** What a card earns. The night's limit is only on saved wisps, or a hand that is built for money would earn no more. */
export function bank(world: World, wisps: number, { x, y }: Point): void {
  const self = PURSE.in(world);
  if (!self || wisps === 0) return;
  self.state.wisps += wisps;
  world.events.push({ type: 'wisps-banked', at: { x, y }, count: wisps });
}

/** Wisps that are saved with no pumpkin. */
export function bankSaved(world: World, wisps: number, { x, y }: Point): void {
  const self = PURSE.in(world);
  const added = self ? add(self, wisps) : 0;
  if (added > 0) world.events.push({ type: 'wisps-banked', at: { x, y }, count: added });
}
