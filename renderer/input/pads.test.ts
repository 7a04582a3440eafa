import { describe, expect, test } from 'vitest';
import { gamepadOf, HAT, PAD_LAYOUTS, STANDARD_PAD } from '../../tests/support/pads';
import { DIRECTION_NAMES } from '../maze/direction';
import { DEFAULT_KEYS, padBindingsFor } from './bindings';
import { Pads } from './pads';

function rig() {
  const heard = [];
  let now = 0;
  const pads = new Pads({
    bindingsOf: ({ kind }) => padBindingsFor({ keys: DEFAULT_KEYS, pads: {} }, kind),
    onButton: () => false,
    onPress: (_, control, isRepeat) => heard.push(isRepeat ? `(${control})` : control),
    onUnplug: () => heard.push('unplugged'),
  });
  /** Shows the slots for some time, and returns what was heard. */
  const show = (slots, ms = 16) => {
    for (const end = now + ms; now < end; now += 16) pads.poll([slots].flat(), now);
    return heard.splice(0).join(' ');
  };
  const steering = () =>
    pads.connected.value[0].directions.map((d) => DIRECTION_NAMES[d]).join('+');
  return { show, steering };
}

const unknownPad = (axes) => ({ ...gamepadOf(PAD_LAYOUTS[1]), id: 'Mystery pad', axes });
const stick = (x, y) => ({ ...gamepadOf(STANDARD_PAD), axes: [x, y, 0, 0] });

describe.each(PAD_LAYOUTS)('$name', (layout) => {
  test('steers, confirms, goes back and pauses with no set-up, in slot 6 beside a headset', () => {
    const { show } = rig();
    const headset = { id: 'Headset', mapping: '', connected: true, axes: [-1, -1], buttons: [] };
    const slots = (...held) => [headset, ...Array(5).fill(null), gamepadOf(layout, ...held)];
    expect(show(slots(), 3000)).toBe('');
    const heard = [...DIRECTION_NAMES, layout.confirm, 2, layout.back, 9].map(
      (input) => show(slots(input)) + show(slots()),
    );
    expect(heard).toEqual([...DIRECTION_NAMES, 'confirm', 'confirm', 'back', 'pause']);
  });

  test('the press that wakes it counts', () => {
    expect(rig().show(gamepadOf(layout, layout.confirm), 100)).toBe('confirm');
  });

  test('a held direction repeats after a pause', () => {
    const { show } = rig();
    show(gamepadOf(layout));
    expect(show(gamepadOf(layout, 'down'), 300)).toBe('down');
    expect(show(gamepadOf(layout, 'down'), 256)).toBe('(down) (down)');
  });
});

test('a slot can pass straight to a pad with fewer buttons', () => {
  const { show } = rig();
  show(gamepadOf(STANDARD_PAD, 'left'));
  expect(show(gamepadOf(PAD_LAYOUTS[1], 1))).toBe('unplugged confirm');
  expect(show([null])).toBe('unplugged');
});

describe('a pad that is in no table', () => {
  test.each([0, 1.28571, 3.28571])('has its hat found on any axis, resting at %d', (rest) => {
    for (const index of [2, 3, 6, 9]) {
      const { show, steering } = rig();
      const withHat = (value) => unknownPad(Array(10).fill(0).with(index, value));
      expect(show(withHat(rest), 500)).toBe('');
      for (const dir of ['right', 'up', 'down', 'left']) expect(show(withHat(HAT[dir]))).toBe(dir);
      show(withHat(1));
      expect(steering()).toBe('up+left');
      show(withHat(rest));
      expect(steering()).toBe('');
    }
  });

  test('steers with any pair of axes that rests near zero', () => {
    const { show } = rig();
    show(unknownPad([0, 0, -1, 0, 0, -1, 0.1, -0.1]));
    expect(show(unknownPad([0, 0, -1, 0, 0, -1, 0.1, 1]))).toBe('down');
  });

  test('does not steer with triggers, at rest or pulled', () => {
    const { show } = rig();
    const pulled = (value) => unknownPad([0, 0, value, 0, 0, value]);
    const heard = [show(pulled(0), 100), show(pulled(-1), 3000)];
    for (const value of [-0.5, 0.01, 0.6, 1, 0.2, -0.6, -1]) heard.push(show(pulled(value), 50));
    expect(heard.join('')).toBe('');
  });

  test.each([
    ['quickly', [0.6, 1, 0.2, -0.7], 16],
    ['slowly', [-0.08, 0, 0.07, 0.14, 0.21, 0.28, 0.34, 0.5, 0.8, 1, 0.5, 0, -0.5], 80],
    ['half way', [0.05, -0.5], 48],
  ])('does not steer with a trigger that reads 0 until it is first pulled %s', (_, pull, ms) => {
    const { show } = rig();
    for (const index of [2, 5]) {
      const pulled = (value) => unknownPad(Array(6).fill(0).with(index, value));
      const heard = [show(pulled(0), 2000)];
      for (const value of [...pull, -1, ...pull, -1]) heard.push(show(pulled(value), ms));
      expect(heard.join('') + show(pulled(-1), 2000) + show([null])).toBe('unplugged');
    }
  });

  test('steers with a second stick that reads 0, once it has been seen to spring back', () => {
    const { show } = rig();
    for (const y of [0, 0.6, 1, 0]) show(unknownPad([0, 0, 0, y]), 320);
    expect(show(unknownPad([0, 0, 0, 0.7]))).toBe('down');
  });

  test('a stuck axis lets go, and never blocks the d-pad', () => {
    const { show, steering } = rig();
    show(unknownPad([0, 0, 0, 0]));
    show(unknownPad([0, 0, -1, 0]));
    expect(show(unknownPad([0, 1, -1, 0]))).toBe('down');
    show(unknownPad([0, 0, -1, 0]), 2000);
    expect(steering()).toBe('');
  });
});

describe('a stick', () => {
  test('ignores drift', () => {
    expect(rig().show(stick(0.3, -0.25), 2000)).toBe('');
  });

  test('does not chatter at the edge of its dead zone, or between two directions', () => {
    const { show } = rig();
    const path = [
      [0.52, 0],
      [0.48, 0],
      [0.52, 0],
      [0.7, 0.68],
      [0.68, 0.72],
      [0.72, 0.68],
      [0.4, 0.9],
    ];
    expect(path.map(([x, y]) => show(stick(x, y))).filter(Boolean)).toEqual(['right', 'down']);
  });

  test('offers both halves of a diagonal, but not of a slightly crooked push', () => {
    const { show, steering } = rig();
    show(stick(0.9, -0.35));
    expect(steering()).toBe('right');
    show(stick(0.72, -0.68));
    expect(steering()).toBe('right+up');
  });
});
