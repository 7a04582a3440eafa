import type { Input } from '../input/input';
import type { Rumble } from '../input/pad';
import type { Seating } from '../input/seating';
import type { Seat } from '../rules/command';
import type { GameEvent } from '../rules/events';
import type { World } from '../rules/world';

export const RUMBLES = {
  tick: { duration: 70, strongMagnitude: 0, weakMagnitude: 0.5 },
  bite: { duration: 140, strongMagnitude: 0.35, weakMagnitude: 0.9 },
  death: { duration: 480, strongMagnitude: 1, weakMagnitude: 0.5 },
} satisfies Record<string, Rumble>;

export type Shake = [Seat, Rumble];

function shakesOf(event: GameEvent): Shake[] {
  if (event.type === 'ghost-bitten') return [[event.seat, RUMBLES.bite]];
  return event.type === 'hero-caught' ? [[event.seat, RUMBLES.death]] : [];
}

/** Shakes the pad of whoever something has just happened to. `more` is for a mode's own events. */
export function rumbleFor(
  { events }: World,
  seating: Seating,
  input: Input,
  more?: (event: GameEvent) => Shake[],
): void {
  for (const [seat, rumble] of events.flatMap((it) => [...shakesOf(it), ...(more?.(it) ?? [])]))
    for (const device of seating.devices.peek()[seat] ?? []) input.padOf(device)?.rumble(rumble);
}
