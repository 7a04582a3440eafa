/** A ghost's one move: a burst of speed, which takes a while to come back. */
import type { Seat } from '../../rules/command';
import { isHelped } from './standings';
import type { Chaser, Match } from './state';

export const DASH = 'dash';

export function isSwooping({ world, state }: Match, seat: Seat): boolean {
  return world.clock < state.dashes[seat]!.until;
}

export function isCharged({ world, state }: Match, seat: Seat): boolean {
  return world.clock >= state.dashes[seat]!.readyAt;
}

/** A press that could do nothing costs nothing. */
export function dash(self: Match, { seat, state, effort, x, y }: Chaser): void {
  if (state !== 'roaming' || effort === 0 || !isCharged(self, seat)) return;
  const [{ clock, events }, { tuning }] = [self.world, self];
  const recharge = isHelped(self, seat) ? tuning.helpedRechargeTicks : tuning.rechargeTicks;
  self.state.dashes[seat] = {
    since: clock,
    until: clock + tuning.dashTicks,
    readyAt: clock + recharge,
  };
  events.push({ type: 'ghost-dashed', seat, at: { x, y } });
}
