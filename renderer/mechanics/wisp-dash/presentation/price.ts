import type { Seat } from '../../../rules/command';
import type { World } from '../../../rules/world';
import { canDash, WISP_DASH } from '../wisp-dash';

/** How many wisps, from the tail, a press of Special would spend just now. */
export function priceOfDash(world: World, seat: Seat): number {
  const self = WISP_DASH.in(world);
  return self && canDash(self, seat) ? self.tuning.cost : 0;
}
