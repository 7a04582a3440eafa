/** The keyboard and the pads as one source: presses for menus, held directions for play. */
import { signal } from '@preact/signals';
import type { Direction } from '../maze/direction';
import type { Command } from '../rules/command';
import {
  padBindingsFor,
  STANDARD_KIND,
  withFaceButtonsSwapped,
  type Bindings,
  type PadBindings,
} from './bindings';
import {
  directionOf,
  isPad,
  type Control,
  type Device,
  type Press,
  type Starter,
} from './controls';
import { HeldKeys, meaningOfKey } from './keyboard';
import type { Pad } from './pad';
import { Pads } from './pads';

export interface InputOptions {
  bindings(): Bindings;
  swapsFaceButtons(): boolean;
  isInMenu(): boolean;
  onPress(press: Press): void;
}

/** Takes the next key or button as it is, for rebinding. */
export interface Capture {
  key?(code: string): void;
  button?(pad: Pad, button: number): void;
}

export class Input {
  /** For prompts, and for hiding the pointer. */
  readonly lastUsed = signal<Pad | 'keyboard' | 'pointer'>('keyboard');
  readonly pads: Pads;
  capture: Capture | null = null;

  private readonly options: InputOptions;
  private readonly keys = new HeldKeys();
  /** Presses since the last tick. A tap can begin and end between two ticks. */
  private readonly taps = new Map<Device, Direction>();
  /** Devices that have steered, the latest first. */
  private recent: Device[] = [];
  private readonly unplugListeners = new Set<(pad: Pad) => void>();
  private hasFocus = true;

  constructor(options: InputOptions) {
    this.options = options;
    this.pads = new Pads({
      bindingsOf: (pad) => this.bindingsOf(pad.kind),
      onButton: (pad, button) => {
        if (!this.hasFocus || !this.capture) return false;
        this.capture.button?.(pad, button);
        return true;
      },
      onPress: (pad, control, isRepeat) => {
        if (!this.hasFocus || this.capture) return;
        this.lastUsed.value = pad;
        this.press({ device: pad.id, control, isRepeat });
      },
      onUnplug: (pad) => {
        if (this.lastUsed.value === pad) this.lastUsed.value = 'keyboard';
        for (const listener of this.unplugListeners) listener(pad);
      },
    });

    addEventListener('keydown', (event) => this.keyDown(event));
    addEventListener('keyup', (event) => this.keys.release(event.code));
    addEventListener('pointerdown', () => (this.lastUsed.value = 'pointer'));
    addEventListener('pointermove', ({ movementX, movementY }) => {
      if (movementX || movementY) this.lastUsed.value = 'pointer';
    });
    // Pads report to a window that has no focus, and keys released elsewhere are never heard of.
    addEventListener('focus', () => (this.hasFocus = true));
    addEventListener('blur', () => {
      this.hasFocus = false;
      this.keys.releaseAll();
    });
  }

  get lastDevice(): Starter {
    const used = this.lastUsed.peek();
    return typeof used === 'object' ? used.id : used;
  }

  /** Calls back until the returned function is called. */
  onUnplug(listener: (pad: Pad) => void): () => void {
    this.unplugListeners.add(listener);
    return () => this.unplugListeners.delete(listener);
  }

  /** Once a frame, before the ticks. */
  poll(now: number): void {
    this.pads.poll(navigator.getGamepads(), now);
  }

  padOf(device: Device): Pad | undefined {
    return this.pads.connected.peek().find(({ id }) => id === device);
  }

  /** As they take effect, with the face buttons swapped if the player has asked for that. */
  bindingsOf(kind: string): PadBindings {
    const bindings = padBindingsFor(this.options.bindings(), kind);
    const swaps = kind === STANDARD_KIND && this.options.swapsFaceButtons();
    return swaps ? withFaceButtonsSwapped(bindings) : bindings;
  }

  isHeld(device: Device, control: Control): boolean {
    if (!isPad(device)) return this.keys.has(device, control);
    const pad = this.padOf(device);
    if (!pad || !this.hasFocus) return false;
    return this.bindingsOf(pad.kind)[control].some((button) => pad.downSince.has(button));
  }

  /** For when play goes on after a break, so that a tap from before is not obeyed late. */
  forgetTaps(): void {
    this.taps.clear();
  }

  /** Once a tick for each player. Of several devices, the one that steered last has its way. */
  takeSteering(devices: readonly Device[]): Command {
    let command: Command | undefined;
    for (const device of this.recent) {
      if (!devices.includes(device)) continue;
      const held = this.heldOn(device);
      const tap = this.taps.get(device);
      this.taps.delete(device);
      if (tap !== undefined && !held.includes(tap)) command ??= { dir: tap };
      else if (held.length > 0) command ??= { dir: held[0], alsoDir: held[1] };
    }
    return command ?? {};
  }

  private heldOn(device: Device): readonly Direction[] {
    if (isPad(device)) return (this.hasFocus && this.padOf(device)?.directions) || [];
    const dir = this.keys.direction(device);
    return dir === null ? [] : [dir];
  }

  private press(press: Press): void {
    const { device, control, isRepeat } = press;
    const dir = directionOf(control);
    if (dir !== null && !isRepeat) {
      this.recent = [device, ...this.recent.filter((other) => other !== device)];
      this.taps.set(device, dir);
    }
    this.options.onPress(press);
  }

  private keyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    this.hasFocus = true;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    this.lastUsed.value = 'keyboard';
    if (this.capture) {
      event.preventDefault();
      if (!repeat) this.capture.key?.(code);
      return;
    }
    const meaning = meaningOfKey(code, this.options.bindings().keys, this.options.isInMenu());
    if (!meaning || isTyping(event)) return;
    event.preventDefault();
    this.keys.press(code, meaning);
    if (!repeat || directionOf(meaning.control) !== null)
      this.press({ ...meaning, isRepeat: repeat });
  }
}

/** A text field keeps every key but those that leave it. */
function isTyping({ target, code, isComposing }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLInputElement)) return false;
  return isComposing || !['ArrowUp', 'ArrowDown', 'Enter', 'NumpadEnter', 'Escape'].includes(code);
}
