import type { Input } from '../input/input';
import type { Notices } from './notices';
import type { ProfileStore } from './profile-store';

const HOLD_MS = 5000;

/** The way back from any rebinding: in a menu, hold any button and that pad is as it came. */
export function resetPadsOnLongHold(
  input: Input,
  store: ProfileStore,
  notices: Notices,
  now: number,
): void {
  for (const pad of input.pads.connected.peek()) {
    if (!Object.hasOwn(store.profile.peek().bindings.pads, pad.kind)) continue;
    // A button that was down when the pad appeared may be a switch, or stuck.
    const isHeld = (since: number): boolean => since > pad.connectedAt && now - since > HOLD_MS;
    if (![...pad.downSince.values()].some(isHeld)) continue;
    store.update(({ bindings }) => delete bindings.pads[pad.kind]);
    notices.post((t) => t('controls.padWasReset'));
  }
}
