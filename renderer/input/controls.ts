import { DIRECTION_NAMES, type Direction } from '../maze/direction';

/** What a key or button means, whichever device it is on. */
export const CONTROLS = [
  ...DIRECTION_NAMES,
  'confirm',
  'back',
  'pause',
  'extra',
  'previous',
  'next',
] as const;
export type Control = (typeof CONTROLS)[number];

export const KEYBOARD_HALVES = ['arrows', 'wasd'] as const;
export type KeyboardHalf = (typeof KEYBOARD_HALVES)[number];
export type PadId = `pad-${number}`;

/** Something that one player can hold. */
export type Device = KeyboardHalf | PadId | 'pointer';

/** What a game was begun with. */
export type Starter = PadId | 'keyboard' | 'pointer';

export function isPad(device: Device): device is PadId {
  return device.startsWith('pad-');
}

export function isKeys(device: Device): device is KeyboardHalf {
  return device === 'arrows' || device === 'wasd';
}

export interface Press {
  device: Device;
  control: Control | 'join';
  /** Sent again because a direction is being held. */
  isRepeat: boolean;
  /** A direction from what is known to be a stick, and not a d-pad. */
  isStick?: boolean;
  /** A pad's make, by which it is known when it comes back in another slot. */
  model?: string;
}

export function directionOf(control: Press['control']): Direction | null {
  const dir = (DIRECTION_NAMES as readonly string[]).indexOf(control);
  return dir < 0 ? null : (dir as Direction);
}
