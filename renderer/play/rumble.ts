import type { Input } from '../input/input';
import type { Rumble } from '../input/pad';
import type { Seating } from '../input/seating';
import type { Seat } from '../rules/command';
import type { GameEvent } from '../rules/events';
import type { World } from '../rules/world';

const BITE: Rumble = { duration: 140, strongMagnitude: 0.35, weakMagnitude: 0.9 };
const DEATH: Rumble = { duration: 480, strongMagnitude: 1, weakMagnitude: 0.5 };
const THEFT: Rumble = { duration: 120, strongMagnitude: 0.5, weakMagnitude: 0.1 };
const NEAR_MISS: Rumble = { duration: 70, strongMagnitude: 0, weakMagnitude: 0.5 };
const LANDING: Rumble = { duration: 50, strongMagnitude: 0.25, weakMagnitude: 0 };
const TAG: Rumble = { duration: 220, strongMagnitude: 0.6, weakMagnitude: 1 };
/** A save of this many shakes the pad as hard as it goes. */
const GREATEST_SAVE = 20;

function rumbleOf(event: GameEvent): Rumble | undefined {
  switch (event.type) {
    case 'ghost-bitten':
    case 'partner-rescued':
      return BITE;
    case 'hero-caught':
    case 'hero-tagged':
      return DEATH;
    case 'wisps-stolen':
      return THEFT;
    case 'near-miss':
    case 'theft-paid':
      return NEAR_MISS;
    case 'hero-landed':
      return LANDING;
    case 'save-ended': {
      const share = Math.min(1, event.count / GREATEST_SAVE);
      return { duration: 60 + 540 * share, strongMagnitude: share ** 2, weakMagnitude: share };
    }
  }
}

/** Shakes the pad of whoever something has just happened to. */
export function rumbleFor({ events }: World, seating: Seating, input: Input): void {
  const shake = (seat: Seat, rumble: Rumble): void => {
    for (const device of seating.devices.peek()[seat] ?? []) input.padOf(device)?.rumble(rumble);
  };
  for (const event of events) {
    const rumble = rumbleOf(event);
    if (rumble && 'seat' in event) shake(event.seat, rumble);
    if (event.type === 'hero-tagged') shake(event.by, TAG);
  }
}
