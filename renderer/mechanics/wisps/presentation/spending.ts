import { WISP_COLOURS } from '../../../art/cast';
import { TICKS_PER_SECOND } from '../../../rules/units';
import type { World } from '../../../rules/world';
import type { Effects } from '../../../view/effects';
import { inTiles } from '../../../view/frame';
import { WISPS } from '../wisps';
import { sendOff } from './flight';

/** The wisps that have been spent on this tick fly to their beds, and land in a puff. */
export function sendSpentOff(effects: Effects, world: World): void {
  for (const { wisp, ticks } of sendOff(WISPS.of(world).state.wisps))
    effects.burst(inTiles(wisp), WISP_COLOURS.asleep, 6, 1.1, ticks / TICKS_PER_SECOND);
}
