import { describe, expect, test } from 'vitest';
import { couch } from '../../tests/support/couch';
import { NINTENDO_PAD, PAD_LAYOUTS, SONY_PAD, STANDARD_PAD } from '../../tests/support/pads';

const whose = ({ device, control }) => `${device.at(-1)}:${control}`;

function twoPads(layouts) {
  const room = couch();
  const pads = layouts.map((layout, slot) => room.plugIn(layout, slot));
  /** The second follows by so many frames; with fewer than none, it leads. */
  function tapBoth(input, lag) {
    for (let frame = -3; frame < 12; frame++) {
      pads.forEach((pad, i) => {
        const own = frame - i * lag;
        pad.set(...(own >= 0 && own < 5 ? [layouts[i][input] ?? input] : []));
      });
      room.wait();
    }
  }
  return { ...room, pads, tapBoth };
}

describe.each([
  ['a second Xbox pad', STANDARD_PAD],
  ['a Sony pad', SONY_PAD],
  ['a Nintendo pad', NINTENDO_PAD],
  ['an unmapped pad', PAD_LAYOUTS[2]],
])('a pad that is also reported as %s', (_, twin) => {
  test.each([[[0]], [[1]], [[2]], [[-2]], [[2, -2, 0]]])('is one pad, %j frames apart', (lags) => {
    const { tapBoth, heard, input } = twoPads([STANDARD_PAD, twin]);
    ['confirm', 'down', 'down', 9, 'back', 'left'].forEach((it, i) =>
      tapBoth(it, lags[i % lags.length]),
    );
    const presses = heard(whose);
    expect(presses.replace(/\d:/g, '')).toBe('confirm down down pause back left');
    expect(new Set(presses.match(/\d/g)).size).toBe(1);
    expect(input.pads.connected.value).toHaveLength(1);
  });
});

test('what only one twin has, such as a touchpad, does not part them', () => {
  const { tapBoth, heard, pads } = twoPads([STANDARD_PAD, SONY_PAD]);
  for (const input of ['down', 'up', 'down']) tapBoth(input, 1);
  heard();
  pads[1].tap(16, 16, 16, 16);
  tapBoth('up', 1);
  expect(heard(whose)).toBe('0:up');
});

test('twins whose sticks reach their thresholds far apart stay one', () => {
  const { tapBoth, heard, slots, wait } = twoPads([STANDARD_PAD, SONY_PAD]);
  tapBoth('confirm', 1);
  for (const slot of [1, 0]) {
    slots[slot].axes[0] = 0.6;
    wait(300);
  }
  expect(heard(whose)).toBe('0:confirm 0:right');
});

test('a twin takes over when the other goes', () => {
  const { tapBoth, heard, pads } = twoPads([STANDARD_PAD, SONY_PAD]);
  tapBoth('down', 1);
  pads[0].unplug();
  pads[1].tap('up');
  expect(heard(whose)).toBe('0:down 1:up');
});

describe('two people on identical pads', () => {
  test('stay two, however much they then press together', () => {
    const { tapBoth, heard, pads } = twoPads([STANDARD_PAD, STANDARD_PAD]);
    for (const pad of pads) pad.tap(0);
    for (let i = 0; i < 10; i++) tapBoth('left', 0);
    expect(heard(whose)).toBe(`0:confirm 1:confirm${' 0:left 1:left'.repeat(10)}`);
  });

  test('who begin at the same instant are parted by the next press, which counts', () => {
    const { tapBoth, heard, pads } = twoPads([STANDARD_PAD, STANDARD_PAD]);
    tapBoth('confirm', 0);
    pads[1].tap(0, 'up');
    expect(heard(whose)).toBe('0:confirm 1:confirm 1:up');
  });
});
