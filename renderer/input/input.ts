/** The keyboard and the pads as one source: presses for menus, held directions for play. */
import { signal } from '@preact/signals';
import type { Direction } from '../maze/direction';
import type { Command } from '../rules/command';
import {
  controlOf,
  fitted,
  padBindingsFor,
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
import { HeldKeys, isReserved, meaningOfKey } from './keyboard';
import type { Pad } from './pad';
import { Pads } from './pads';

export interface InputOptions {
  bindings(): Bindings;
  swapsFaceButtons(): boolean;
  isInMenu(): boolean;
  /** Is asked once about every press, and about `null` for a key that has no job. */
  isSecondHalf(device: Device, control: Press['control'] | null): boolean;
  onPress(press: Press): void;
}

/** So many presses that do nothing, from a pad that has never steered, are taken for its d-pad. */
const IDLE_PRESSES_BEFORE_SET_UP = 3;

/** Presses of one button that follow each other this closely are one restless thumb. */
const ECHO_MS = 500;

/** Takes the next key or button as it is, for rebinding. */
export interface Capture {
  key?(code: string): void;
  /** In place of `key`, for one that could never be heard in play. */
  reservedKey?(): void;
  button?(pad: Pad, button: number): void;
}

export class Input {
  /** For prompts, and for hiding the pointer. */
  readonly lastUsed = signal<Pad | 'keyboard' | 'pointer'>('keyboard');
  readonly pads: Pads;
  capture: Capture | null = null;
  /** Called in place of a press, for a pad that needs to be shown where its d-pad is. */
  onCannotSteer: (pad: Pad) => void = () => {};

  private readonly options: InputOptions;
  private readonly keys = new HeldKeys();
  /** Presses since the last tick. A tap can begin and end between two ticks. */
  private readonly taps = new Map<Device, Direction>();
  /** Devices that have steered, the latest first. */
  private recent: Device[] = [];
  private readonly unplugListeners = new Set<(pad: Pad) => void>();
  private readonly interceptors = new Set<(press: Press) => boolean>();
  /** Pads that have been pointing since before the screen opened. */
  private readonly stalePads = new Set<Pad>();
  /** The last key to go down, if that was on this screen. */
  private freshKey: string | null = null;
  private readonly idlePresses = new WeakMap<Pad, number>();
  private readonly echoes = new Map<Device, { control: Press['control']; at: number }>();
  private polledAt = 0;
  private hasFocus = true;

  constructor(options: InputOptions) {
    this.options = options;
    this.pads = new Pads({
      bindingsOf: (pad) => this.bindingsOf(pad),
      onButton: (pad, button) => this.hasFocus && this.takeButton(pad, button),
      onPress: (pad, control, isRepeat) => {
        if (!this.hasFocus || this.capture) return;
        this.lastUsed.value = pad;
        const steers = directionOf(control) !== null;
        // Back has no other use in play.
        const pauses =
          control === 'back' && !options.isInMenu() && this.bindingsOf(pad).pause.length === 0;
        const press = { device: pad.id, model: pad.model, isStick: steers && pad.isOnStick };
        this.press(
          { ...press, control: pauses ? 'pause' : control, isRepeat },
          steers && this.stalePads.has(pad),
        );
      },
      onUnplug: (pad) => {
        if (this.lastUsed.value === pad) this.lastUsed.value = 'keyboard';
        this.stalePads.delete(pad);
        this.echoes.delete(pad.id);
        for (const listener of this.unplugListeners) listener(pad);
      },
    });

    addEventListener('keydown', (event) => this.keyDown(event));
    addEventListener('keyup', (event) => {
      if (isCommand(event)) this.keys.releaseAll();
      else this.keys.release(event.code);
    });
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

  /** Sees each press before the screen, and returns true to keep it, until the result is called. */
  intercept(interceptor: (press: Press) => boolean): () => void {
    this.interceptors.add(interceptor);
    return () => this.interceptors.delete(interceptor);
  }

  /** For a new screen: what is held now still steers a hero, but presses nothing until it is let go. */
  ignoreHeld(): void {
    this.freshKey = null;
    for (const pad of this.pads.connected.peek()) {
      if (pad.directions.length > 0) this.stalePads.add(pad);
    }
  }

  /** For a pad's press that has done its job: the same again does nothing until there is a lull. */
  ignoreEchoes({ device, control }: Press): void {
    if (isPad(device) && directionOf(control) === null)
      this.echoes.set(device, { control, at: this.polledAt });
  }

  /** Once a frame, before the ticks. */
  poll(now: number): void {
    this.polledAt = now;
    this.pads.poll(navigator.getGamepads(), now);
    for (const pad of this.stalePads) if (pad.directions.length === 0) this.stalePads.delete(pad);
  }

  padOf(device: Device): Pad | undefined {
    return this.pads.connected.peek().find(({ id }) => id === device);
  }

  /** As they take effect, with the face buttons swapped if the player has asked for that. */
  bindingsOf({ kind, isStandard, buttonCount }: Pad): PadBindings {
    const bindings = padBindingsFor(this.options.bindings(), kind);
    const swaps = isStandard && this.options.swapsFaceButtons();
    return fitted(swaps ? withFaceButtonsSwapped(bindings) : bindings, buttonCount);
  }

  isHeld(device: Device, control: Control): boolean {
    if (!isPad(device)) return this.keys.has(device, control);
    const pad = this.padOf(device);
    if (!pad || !this.hasFocus) return false;
    return this.bindingsOf(pad)[control].some((button) => pad.downSince.has(button));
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

  /** Returns whether the button is wanted as a button, and not for its job. */
  private takeButton(pad: Pad, button: number): boolean {
    const control = controlOf(this.bindingsOf(pad), button);
    if (this.capture) {
      this.lastUsed.value = pad;
      if (!this.options.isSecondHalf(pad.id, control ?? null)) this.capture.button?.(pad, button);
      return true;
    }
    const isIdle = !control && !pad.isStandard && !pad.hasSteered;
    const idle = (this.idlePresses.get(pad) ?? 0) + Number(isIdle);
    this.idlePresses.set(pad, idle % IDLE_PRESSES_BEFORE_SET_UP);
    if (pad.canSteer && idle < IDLE_PRESSES_BEFORE_SET_UP) return false;
    this.lastUsed.value = pad;
    this.onCannotSteer(pad);
    return true;
  }

  private press(press: Press, isStale: boolean): void {
    const { device, control, isRepeat } = press;
    const dir = directionOf(control);
    if (dir !== null && !isRepeat) {
      this.recent = [device, ...this.recent.filter((other) => other !== device)];
      this.taps.set(device, dir);
    }
    if (isStale || this.isEcho(press) || this.options.isSecondHalf(device, control)) return;
    if (![...this.interceptors].some((intercept) => intercept(press))) this.options.onPress(press);
  }

  private isEcho(press: Press): boolean {
    const last = this.echoes.get(press.device);
    const isEcho = last?.control === press.control && this.polledAt - last.at < ECHO_MS;
    if (isEcho) this.ignoreEchoes(press);
    else this.echoes.delete(press.device);
    return isEcho;
  }

  private keyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    this.hasFocus = true;
    if (isCommand(event)) this.keys.releaseAll();
    const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (this.capture && (isTaken || isReserved(code))) {
      // Tab would take the focus out of the dialog.
      if (!isTaken) event.preventDefault();
      if (!repeat) this.capture.reservedKey?.();
      return;
    }
    if (isTaken) return;
    this.lastUsed.value = 'keyboard';
    if (!repeat) this.freshKey = code;
    const isStale = code !== this.freshKey;
    const meaning = meaningOfKey(code, this.options.bindings().keys, this.options.isInMenu());
    if (this.capture) {
      event.preventDefault();
      if (repeat || (meaning && this.options.isSecondHalf(meaning.device, meaning.control))) return;
      return this.capture.key?.(code);
    }
    if (!meaning || isTyping(event)) {
      // Space may have opened a text field, and would go on to fill it.
      if (isStale && meaning) event.preventDefault();
      this.options.isSecondHalf('arrows', null);
      return;
    }
    event.preventDefault();
    this.keys.press(code, meaning);
    if (!repeat || directionOf(meaning.control) !== null)
      this.press({ ...meaning, isRepeat: repeat }, isStale);
  }
}

/** macOS tells of no key that is let go while Command is down, so none can be trusted past it. */
function isCommand({ code }: KeyboardEvent): boolean {
  return code === 'MetaLeft' || code === 'MetaRight';
}

/** A text field keeps every key but those that leave it. */
function isTyping({ code, isComposing }: KeyboardEvent): boolean {
  if (document.activeElement?.tagName !== 'INPUT') return false;
  return isComposing || !['ArrowUp', 'ArrowDown', 'Enter', 'NumpadEnter', 'Escape'].includes(code);
}
