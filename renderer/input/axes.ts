/**
 * An unmapped pad is a list of numbers with no labels. What each axis is (a stick, a d-pad, a hat
 * or a trigger) has to be told from how it behaves.
 */
import { DOWN, LEFT, RIGHT, UP, type Direction } from '../maze/direction';
import { STICK_DEAD_ZONE, stickDirections } from './stick';

/** A hat puts the whole d-pad on one axis: eight notches from -1 to 1, clockwise from up. */
const HAT_NOTCHES: readonly Direction[][] = [
  [UP],
  [UP, RIGHT],
  [RIGHT],
  [DOWN, RIGHT],
  [DOWN],
  [DOWN, LEFT],
  [LEFT],
  [UP, LEFT],
];
const NOTCH_TOLERANCE = 0.004;
/** Where Chromium puts a hat. It settles whether a first -1 or 1 comes from one. */
const USUAL_HAT_AXIS = 9;

/** A trigger only passes through zero; a stick stays there at least this long. */
const SETTLE_MS = 250;
/** A trigger stays at -1. A direction held this long is let go, which costs a player nothing. */
const TRIGGER_REST_MS = 1500;
/** An axis at rest wavers by less than this. */
const NOISE = 0.03;

interface Axis {
  value: number;
  kind: 'unknown' | 'hat' | 'analogue';
  restsAtZero: boolean;
  /**
   * Chromium reports exactly 0 until an axis has once been near 0, so a trigger at -1 seems to rest
   * there until it is half pulled. An axis is `masked` until it moves, and `moved` until it rests.
   */
  proof: 'masked' | 'moved' | 'rested';
  /** The value that it has stayed near, and since when. */
  steadyAt: number;
  steadySince: number;
}

function notchAt(value: number): number | null {
  const notch = ((value + 1) / 2) * (HAT_NOTCHES.length - 1);
  return Math.abs(notch - Math.round(notch)) < NOTCH_TOLERANCE ? Math.round(notch) : null;
}

const isCentred = (value: number): boolean => Math.abs(value) < STICK_DEAD_ZONE;

export class Axes {
  private readonly axes: Axis[];
  /** What each stick or hat last pointed at, by its first axis. */
  private readonly pointing: Direction[][];
  private hasReported: boolean;

  /** A standard pad needs no guessing: its first two axes are the left stick. */
  constructor(values: readonly number[], isStandard: boolean, now: number) {
    // The push that woke the pad may be on the first pair, if only one of the two is off centre.
    const firstPairRests = isStandard || values.slice(0, 2).some(isCentred);
    this.axes = values.slice(0, isStandard ? 2 : undefined).map((value, index) => ({
      value,
      kind: isStandard ? 'analogue' : 'unknown',
      restsAtZero: isCentred(value) || (index < 2 && firstPairRests),
      proof: index < 2 || (value !== 0 && isCentred(value)) ? 'rested' : 'masked',
      steadyAt: value,
      steadySince: now,
    }));
    this.pointing = this.axes.map(() => []);
    this.hasReported = values.some((value) => value !== 0);
  }

  set(index: number, value: number): void {
    const axis = this.axes[index];
    if (axis) axis.value = value;
  }

  /** The directions of each stick and hat, always in the same order. */
  read(now: number): readonly Direction[][] {
    this.spotTriggersInFirstReport();
    this.axes.forEach((axis, index) => learn(axis, index, now));
    this.axes.forEach((axis, index) => {
      const partner = index % 2 === 0 ? this.axes[index + 1] : undefined;
      if (isHat(axis, index)) {
        const notch = axis.value === 0 ? null : notchAt(axis.value);
        this.pointing[index] = HAT_NOTCHES[notch ?? -1] ?? [];
      } else if (partner && !isHat(partner, index + 1) && axis.restsAtZero && partner.restsAtZero) {
        this.pointing[index] = stickDirections(axis.value, partner.value, this.pointing[index]!);
      } else {
        this.pointing[index] = [];
      }
    });
    return this.pointing;
  }

  /** Every axis reads 0 until a pad's first report, when its two triggers drop to -1 together. */
  private spotTriggersInFirstReport(): void {
    if (this.hasReported || this.axes.every(({ value }) => value === 0)) return;
    this.hasReported = true;
    const dropped = this.axes.slice(2).filter(({ value }) => value === -1);
    if (dropped.length > 1) for (const axis of dropped) axis.restsAtZero = false;
  }
}

function isHat({ kind }: Axis, index: number): boolean {
  return kind === 'hat' || (kind === 'unknown' && index === USUAL_HAT_AXIS);
}

function learn(axis: Axis, index: number, now: number): void {
  const size = Math.abs(axis.value);
  // Only a hat at rest goes out of range. Otherwise the first in-between value tells: no stick
  // jumps exactly onto a notch, and a trigger that happens to is soon seen between two.
  if (size > 1.1) axis.kind = 'hat';
  else if (
    size < 0.99 &&
    (axis.kind === 'hat' ? size > NOISE : axis.kind === 'unknown' && size !== 0)
  ) {
    axis.kind = notchAt(axis.value) === null ? 'analogue' : 'hat';
  }

  const { value } = axis;
  if (Math.abs(value - axis.steadyAt) > NOISE)
    Object.assign(axis, { steadyAt: value, steadySince: now });
  const dwell = now - axis.steadySince;
  if (axis.proof === 'masked' && value !== 0) axis.proof = 'moved';
  // A d-pad jumps straight to its end. What travels there may be a trigger, and has to rest first.
  if (axis.proof === 'moved' && size > NOISE && size < 0.99) axis.restsAtZero = false;
  if (isCentred(value) && (index < 2 || dwell >= SETTLE_MS)) {
    axis.restsAtZero = true;
    if (axis.proof === 'moved') axis.proof = 'rested';
  }
  if (value < -0.95 && index >= 2 && dwell >= TRIGGER_REST_MS) axis.restsAtZero = false;
}
