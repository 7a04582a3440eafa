import type { Input } from '../input/input';
import { DIRECTION_NAMES } from '../maze/direction';
import type { Notices } from './notices';
import type { Store } from '../records/store';

const HOLD_MS = 5000;

/** The way back from any rebinding: hold a button, and that pad is as it came. */
export function resetPadsOnLongHold(
  input: Input,
  store: Store,
  notices: Notices,
  now: number,
): void {
  for (const pad of input.pads.connected.peek()) {
    if (!Object.hasOwn(store.profile.peek().bindings.pads, pad.kind)) continue;
    const bindings = input.bindingsOf(pad);
    const steers = (button: number): boolean =>
      DIRECTION_NAMES.some((dir) => bindings[dir].includes(button));
    // A button that was down when the pad appeared may be a switch, or stuck.
    const isHeld = ([button, since]: [number, number]): boolean =>
      since > pad.connectedAt && now - since > HOLD_MS && !steers(button);
    if (![...pad.downSince].some(isHeld)) continue;
    store.update((profile) => delete profile.bindings.pads[pad.kind]);
    notices.post((t) => t('controls.padWasReset'));
  }
}
