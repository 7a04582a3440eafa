/** Which key or button does what. Rebinding swaps, so that no key or button has two jobs. */
import { CONTROLS, type Control, type KeyboardHalf } from './controls';

/** By `KeyboardEvent.code`, the key's position, so that WASD stays together on any layout. */
export const DEFAULT_KEYS = {
  'arrows.up': 'ArrowUp',
  'arrows.left': 'ArrowLeft',
  'arrows.down': 'ArrowDown',
  'arrows.right': 'ArrowRight',
  'arrows.confirm': 'Enter',
  'arrows.extra': 'Slash',
  'wasd.up': 'KeyW',
  'wasd.left': 'KeyA',
  'wasd.down': 'KeyS',
  'wasd.right': 'KeyD',
  'wasd.confirm': 'Space',
  pause: 'KeyP',
  join: 'KeyJ',
  extra: 'KeyX',
  previous: 'KeyQ',
  next: 'KeyE',
};

export type KeyAction = keyof typeof DEFAULT_KEYS;
export type KeyBindings = Record<KeyAction, string>;
export const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

/** The left hand's is the one that the whole keyboard shares until it is split. */
export function specialKeyOf(half: KeyboardHalf): KeyAction {
  return half === 'arrows' ? 'arrows.extra' : 'extra';
}

/** Button indices. Sticks and hats are not bound: they always steer. */
export type PadBindings = Record<Control, number[]>;

export interface Bindings {
  keys: KeyBindings;
  /** By kind of pad; only those that have been rebound. */
  pads: Record<string, PadBindings>;
}

export const STANDARD_KIND = 'standard';
/** Laid out as a standard pad, but with A on the right, where others have B. */
export const NINTENDO_KIND = 'nintendo';

const SHARED = { pause: [9], extra: [3], previous: [4], next: [5] };
const STANDARD = {
  ...SHARED,
  up: [12],
  down: [13],
  left: [14],
  right: [15],
  confirm: [0, 2],
  back: [1],
};
/** Such pads number their buttons from 1, so the one labelled 2 has index 1. */
const UNMAPPED = { ...SHARED, up: [], down: [], left: [], right: [], confirm: [1, 2], back: [0] };

const DEFAULTS = new Map([
  [STANDARD_KIND, STANDARD],
  [NINTENDO_KIND, withFaceButtonsSwapped(STANDARD)],
]);

export function padBindingsFor(bindings: Bindings, kind: string): PadBindings {
  if (Object.hasOwn(bindings.pads, kind)) return bindings.pads[kind]!;
  return DEFAULTS.get(kind) ?? UNMAPPED;
}

export function controlOf(pad: PadBindings, button: number): Control | undefined {
  return CONTROLS.find((control) => pad[control].includes(button));
}

function mapButtons(pad: PadBindings, change: (buttons: number[]) => number[]): PadBindings {
  return Object.fromEntries(CONTROLS.map((it) => [it, change(pad[it])])) as PadBindings;
}

export function without(pad: PadBindings, isGone: (button: number) => boolean): PadBindings {
  return mapButtons(pad, (buttons) => buttons.filter((button) => !isGone(button)));
}

/** For a pad with only so many buttons. Its last one is usually Start, so that pauses if it is free. */
export function fitted(pad: PadBindings, buttonCount: number): PadBindings {
  const fit = without(pad, (button) => button >= buttonCount);
  const last = buttonCount - 1;
  return fit.pause.length > 0 || controlOf(fit, last) ? fit : { ...fit, pause: [last] };
}

export function rebindKey(keys: KeyBindings, action: KeyAction, code: string): KeyBindings {
  const displaced = KEY_ACTIONS.find((other) => keys[other] === code);
  return { ...keys, ...(displaced && { [displaced]: keys[action] }), [action]: code };
}

/** Without these a pad could not find its way through the menus. */
export const ESSENTIAL: readonly Control[] = ['confirm', 'back', 'pause'];

/** `null` if it would take an essential control's last button, with none to give in return. */
export function rebindButton(
  pad: PadBindings,
  control: Control,
  button: number,
): PadBindings | null {
  const rebound = { ...pad, [control]: [button] };
  for (const [other, buttons] of Object.entries(pad) as [Control, number[]][]) {
    if (other === control || !buttons.includes(button)) continue;
    const kept = buttons.filter((index) => index !== button);
    rebound[other] = kept.length > 0 ? kept : pad[control];
    if (rebound[other].length === 0 && ESSENTIAL.includes(other)) return null;
  }
  return rebound;
}

/** For those used to confirming with the right-hand face button. */
export function withFaceButtonsSwapped(pad: PadBindings): PadBindings {
  return mapButtons(pad, (buttons) => buttons.map((i) => (i < 2 ? 1 - i : i)));
}
