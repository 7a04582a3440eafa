import { describe, expect, test } from 'vitest';
import { couch } from '../../tests/support/couch';
import {
  gamepadOf,
  NINTENDO_PAD,
  PAD_LAYOUTS,
  SONY_PAD,
  STANDARD_PAD,
} from '../../tests/support/pads';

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

  describe.each([-2, 0, 2])('stays one, %d frames apart,', (lag) => {
    test.each([0, 1])('when the half in slot %d drops out and comes back', (slot) => {
      const { tapBoth, heard, pads } = twoPads([STANDARD_PAD, twin]);
      tapBoth('confirm', 0);
      pads[slot].unplug();
      pads[1 - slot].tap('up');
      heard();
      for (const input of [9, 'left', 9]) tapBoth(input, lag);
      expect(heard(whose)).toBe('0:pause 0:left 0:pause'.replaceAll('0', `${1 - slot}`));
    });

    test.each(['left', 'confirm'])('when a half first appears with %s long held', (held) => {
      const { tapBoth, heard, pads, wait } = twoPads([STANDARD_PAD, twin]);
      pads[1].unplug();
      pads[0].set(STANDARD_PAD[held] ?? held);
      wait(200);
      pads[1].set(twin[held] ?? held);
      wait(100);
      for (const input of [9, 'up']) tapBoth(input, lag);
      expect(heard(whose)).toBe(`0:${held} 0:pause 0:up`);
    });

    test('when it joins someone who is playing', () => {
      const { tapBoth, heard, plugIn } = twoPads([STANDARD_PAD, twin]);
      plugIn(STANDARD_PAD, 2).tap(0);
      heard();
      for (const input of ['confirm', 'left', 9]) tapBoth(input, lag);
      expect(heard(whose)).toMatch(/^(\d):confirm \1:left \1:pause$/);
    });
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

  test.each([
    ['known', true],
    ['woken by the press', false],
  ])('are two if they join 80 ms apart, on pads that are %s', (_, areKnown) => {
    for (const frameMs of [4, 8, 17, 33]) {
      for (let start = 200; start < 250; start += 7) {
        const { input, slots, heard } = couch();
        for (let now = 0; now < 800; now += slots.length > 0 ? frameMs : 50) {
          [start, start + 80].forEach((at, slot) => {
            const held = now >= at && now < at + 150 ? [0] : [];
            if (areKnown || now >= at) slots[slot] = gamepadOf(STANDARD_PAD, ...held);
          });
          input.poll(now);
        }
        expect(heard(whose), `${frameMs} ms a frame, from ${start}`).toBe('0:confirm 1:confirm');
      }
    }
  });

  test('who press at the same instant are two if they let go apart', () => {
    const { heard, pads, wait } = twoPads([STANDARD_PAD, STANDARD_PAD]);
    for (const pad of pads) pad.set(0);
    for (const pad of pads) {
      wait(100);
      pad.set();
    }
    wait();
    expect(heard(whose)).toBe('0:confirm 1:confirm');
  });

  test('who were taken for one are parted by the d-pad', () => {
    const { tapBoth, heard, pads } = twoPads([STANDARD_PAD, STANDARD_PAD]);
    tapBoth('confirm', 0);
    pads[1].tap('up');
    expect(heard(whose)).toBe('0:confirm 1:up');
  });

  test('who begin at the same instant are parted by the next press, which counts', () => {
    const { tapBoth, heard, pads } = twoPads([STANDARD_PAD, STANDARD_PAD]);
    tapBoth('confirm', 0);
    pads[1].tap(0, 'up');
    expect(heard(whose)).toBe('0:confirm 1:confirm 1:up');
  });
});

test('someone who joins on another make of pad as the first player steers is not taken for them', () => {
  const { heard, pads, wait } = twoPads([STANDARD_PAD, PAD_LAYOUTS[1]]);
  pads[0].set('left');
  pads[1].tap(1);
  wait();
  expect(heard(whose)).toBe('0:left 1:confirm');
});
