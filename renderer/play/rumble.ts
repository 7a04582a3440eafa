import type { Input } from '../input/input';
import type { Rumble } from '../input/pad';
import type { Seating } from '../input/seating';
import type { World } from '../rules/world';

const BITE: Rumble = { duration: 140, strongMagnitude: 0.35, weakMagnitude: 0.9 };
const DEATH: Rumble = { duration: 480, strongMagnitude: 1, weakMagnitude: 0.5 };

/** Shakes the pad of whoever has just bitten a ghost or been caught. */
export function rumbleFor({ events }: World, seating: Seating, input: Input): void {
  for (const event of events) {
    if (event.type !== 'ghost-bitten' && event.type !== 'hero-caught') continue;
    for (const device of seating.devices.peek()[event.seat] ?? []) {
      input.padOf(device)?.rumble(event.type === 'ghost-bitten' ? BITE : DEATH);
    }
  }
}
