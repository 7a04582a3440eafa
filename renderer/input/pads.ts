import { signal } from '@preact/signals';
import { DIRECTION_NAMES, type Direction } from '../maze/direction';
import type { PadBindings } from './bindings';
import { CONTROLS, directionOf, type Control } from './controls';
import { Pad } from './pad';

const REPEAT_MS = { first: 380, next: 110 };

export interface PadListener {
  bindingsOf(pad: Pad): PadBindings;
  /** Any button, bound or not. Returning true swallows the press. */
  onButton(pad: Pad, button: number): boolean;
  onPress(pad: Pad, control: Control, isRepeat: boolean): void;
  onUnplug(pad: Pad): void;
}

/** Every pad in every slot, polled once a frame. */
export class Pads {
  readonly connected = signal<readonly Pad[]>([]);
  private readonly bySlot = new Map<number, Pad>();
  private readonly repeats = new WeakMap<Pad, { dir: Direction | undefined; at: number }>();
  private readonly listener: PadListener;

  constructor(listener: PadListener) {
    this.listener = listener;
  }

  poll(gamepads: ArrayLike<Gamepad | null>, now: number): void {
    for (const [slot, pad] of this.bySlot) {
      const gamepad = gamepads[slot];
      if (isUsable(gamepad) && pad.isStill(gamepad)) continue;
      this.bySlot.delete(slot);
      this.connected.value = [...this.bySlot.values()];
      this.listener.onUnplug(pad);
    }
    for (let slot = 0; slot < gamepads.length; slot++) {
      const gamepad = gamepads[slot];
      if (!isUsable(gamepad)) continue;
      if (!this.bySlot.has(slot)) {
        this.bySlot.set(slot, new Pad(slot, gamepad, now));
        this.connected.value = [...this.bySlot.values()];
      }
      this.read(this.bySlot.get(slot)!, gamepad, now);
    }
  }

  private read(pad: Pad, gamepad: Gamepad, now: number): void {
    const bindings = this.listener.bindingsOf(pad);
    for (const button of pad.update(gamepad, bindings, now)) {
      if (this.listener.onButton(pad, button)) {
        this.repeats.set(pad, { dir: pad.directions[0], at: Infinity });
        continue;
      }
      const control = CONTROLS.find((candidate) => bindings[candidate].includes(button));
      if (control && directionOf(control) === null) this.listener.onPress(pad, control, false);
    }

    const [dir] = pad.directions;
    const last = this.repeats.get(pad);
    const isRepeat = dir === last?.dir;
    if (isRepeat && (dir === undefined || now < last!.at)) return;
    this.repeats.set(pad, { dir, at: now + (isRepeat ? REPEAT_MS.next : REPEAT_MS.first) });
    if (dir !== undefined) this.listener.onPress(pad, DIRECTION_NAMES[dir], isRepeat);
  }
}

/** Headsets, mice and sensors turn up as gamepads too, with too few buttons to be one. */
function isUsable(gamepad: Gamepad | null | undefined): gamepad is Gamepad {
  return Boolean(gamepad) && gamepad!.connected !== false && gamepad!.buttons.length >= 2;
}
