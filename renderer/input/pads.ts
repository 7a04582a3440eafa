import { signal } from '@preact/signals';
import { DIRECTION_NAMES, type Direction } from '../maze/direction';
import { controlOf, type PadBindings } from './bindings';
import { directionOf, type Control } from './controls';
import type { Onset } from './onsets';
import { Pad } from './pad';
import { Twins } from './twins';

const REPEAT_MS = { first: 380, next: 110 };

export interface PadListener {
  bindingsOf(pad: Pad): PadBindings;
  /** Any button, bound or not. Returning true swallows the press. */
  onButton(pad: Pad, button: number): boolean;
  /** A button with no job of its own is only good for joining in. */
  onPress(pad: Pad, control: Control | 'join', isRepeat: boolean): void;
  onUnplug(pad: Pad): void;
}

/** Every pad in every slot, polled once a frame. */
export class Pads {
  /** One for each physical pad, as far as can be told. */
  readonly connected = signal<readonly Pad[]>([]);
  private readonly bySlot = new Map<number, Pad>();
  private readonly repeats = new WeakMap<Pad, { dir: Direction | undefined; at: number }>();
  private readonly twins = new Twins();
  private readonly listener: PadListener;

  constructor(listener: PadListener) {
    this.listener = listener;
  }

  poll(gamepads: ArrayLike<Gamepad | null>, now: number): void {
    for (const [slot, pad] of this.bySlot) {
      const gamepad = gamepads[slot];
      if (isUsable(gamepad) && pad.isStill(gamepad)) continue;
      this.bySlot.delete(slot);
      this.twins.forget(pad);
      this.listener.onUnplug(pad);
    }
    for (let slot = 0; slot < gamepads.length; slot++) {
      const gamepad = gamepads[slot];
      if (isUsable(gamepad) && !this.bySlot.has(slot))
        this.bySlot.set(slot, new Pad(slot, gamepad, now));
    }
    this.twins.beginLook(now);
    const heard = [...this.bySlot]
      .sort(([, a], [, b]) => this.twins.rankOf(b) - this.twins.rankOf(a))
      .map(([slot, pad]) => {
        const onsets = this.twins.sift(pad, this.onsetsOf(pad, gamepads[slot]!, now));
        return { pad, onsets };
      });

    const [pads, before] = [
      [...this.bySlot.values()].filter((pad) => !this.twins.isCopy(pad)),
      this.connected.peek(),
    ];
    if (pads.length !== before.length || pads.some((pad, i) => pad !== before[i]))
      this.connected.value = pads;
    for (const { pad, onsets } of heard)
      if (this.twins.isOriginal(pad)) this.tell(pad, onsets, now);
  }

  private onsetsOf(pad: Pad, gamepad: Gamepad, now: number): Onset[] {
    const bindings = this.listener.bindingsOf(pad);
    const onsets: Onset[] = pad
      .update(gamepad, bindings, now)
      .map((button) => ({ button, control: controlOf(bindings, button) }));
    const [dir] = pad.directions;
    if (dir === this.repeats.get(pad)?.dir) return onsets;
    this.repeats.set(pad, { dir, at: now + REPEAT_MS.first });
    return dir === undefined ? onsets : [...onsets, { dir }];
  }

  private tell(pad: Pad, onsets: readonly Onset[], now: number): void {
    const { listener } = this;
    const repeat = this.repeats.get(pad);
    for (const onset of onsets) {
      if ('dir' in onset) continue;
      if (listener.onButton(pad, onset.button)) {
        if (repeat) repeat.at = Infinity;
        return;
      }
      const control = onset.control ?? 'join';
      if (directionOf(control) === null) listener.onPress(pad, control, false);
    }
    for (const onset of onsets) {
      if ('dir' in onset) listener.onPress(pad, DIRECTION_NAMES[onset.dir], false);
    }
    if (repeat?.dir === undefined || now < repeat.at) return;
    repeat.at = now + REPEAT_MS.next;
    listener.onPress(pad, DIRECTION_NAMES[repeat.dir], true);
  }
}

/** Headsets, mice and sensors turn up as gamepads too, with too few buttons to be one. */
function isUsable(gamepad: Gamepad | null | undefined): gamepad is Gamepad {
  return Boolean(gamepad) && gamepad!.connected !== false && gamepad!.buttons.length >= 2;
}
