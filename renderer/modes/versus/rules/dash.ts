/** A ghost's one move: a burst of speed, which takes a while to come back. */
import type { Seat } from '../../../rules/command';
import { isHelped } from './standings';
import type { Chaser, Match } from './state';

export const DASH = 'dash';

export function isDashing({ clock, dashes }: Match, seat: Seat): boolean {
  return clock < dashes[seat]!.until;
}

export function isCharged({ clock, dashes }: Match, seat: Seat): boolean {
  return clock >= dashes[seat]!.readyAt;
}

/** A press that could do nothing costs nothing. */
export function dash(game: Match, { seat, state, effort, x, y }: Chaser): void {
  if (state !== 'roaming' || effort === 0 || !isCharged(game, seat)) return;
  const { clock, plan } = game;
  const recharge = isHelped(game, seat) ? plan.tag.helpedRechargeTicks : plan.tag.rechargeTicks;
  game.dashes[seat] = {
    since: clock,
    until: clock + plan.tag.dashTicks,
    readyAt: clock + recharge,
  };
  game.events.push({ type: 'ghost-dashed', seat, at: { x, y } });
}
