/** What a pad has just begun to do, and whether two pads may be telling of one press. */
import type { Direction } from '../maze/direction';
import { directionOf, type Control } from './controls';
import type { Pad } from './pad';

/** A direction being taken up, or a button going down, with the job that it has if any. */
export type Onset = { dir: Direction } | { button: number; control: Control | undefined };

/** When the pads were read, and when they had been read before that. */
export interface Look {
  at: number;
  after: number;
}

export interface Report extends Look {
  pad: Pad;
  onset: Onset;
}

/** The longest that a driver takes to pass a press on. Two people are seldom so close. */
export const LAG_MS = 60;

export function isSamePress(one: Report, other: Report): boolean {
  return isCloseBehind(one, other.at) && isCloseBehind(other, one.at) && isAlike(one, other);
}

/** However slow the frames, the very next look is not too late. */
export function isCloseBehind({ after, at }: Look, earlier: number): boolean {
  return at - earlier <= LAG_MS || after <= earlier;
}

/** Whenever each was. */
export function isAlike(one: Report, other: Report): boolean {
  if (isSteeringButton(one.onset) || isSteeringButton(other.onset)) return false;
  const [a, b] = [one.onset, other.onset];
  if ('dir' in a) return 'dir' in b ? a.dir === b.dir : mayBeDPad(other.pad, b.control);
  if ('dir' in b) return mayBeDPad(one.pad, a.control);
  // Only pads of one layout number their buttons alike.
  return one.pad.kind !== other.pad.kind || a.button === b.button;
}

export function isHeld({ pad, onset }: Report): boolean {
  return 'dir' in onset ? pad.directions.includes(onset.dir) : pad.downSince.has(onset.button);
}

/** Whether it is a button with a job other than steering. */
export function hasJob(onset: Onset): boolean {
  return 'button' in onset && onset.control !== undefined && !isSteeringButton(onset);
}

/** An unmapped pad may have a d-pad on buttons that it does not know for one. */
function mayBeDPad(pad: Pad, control: Control | undefined): boolean {
  return !pad.canSteer || (!pad.isStandard && !control);
}

/** Its direction is an onset too, and speaks for it. */
function isSteeringButton(onset: Onset): boolean {
  return 'button' in onset && onset.control !== undefined && directionOf(onset.control) !== null;
}
