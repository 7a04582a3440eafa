import { expect, test } from 'vitest';
import { couch } from '../../tests/support/couch';
import { SONY_PAD, STANDARD_PAD } from '../../tests/support/pads';
import { watchPlugs } from './plugs';
import { Seating } from './seating';

/** A player on each pad, in the order of the slots. */
function seated(...layouts) {
  const [room, seating] = [couch(), new Seating('pad-0')];
  watchPlugs(room.input, seating);
  room.input.intercept((press) => seating.offer(press) !== null);
  const pads = layouts.map((layout, slot) => room.plugIn(layout, slot));
  for (const pad of pads) pad.tap(0);
  return { ...room, seating, pads };
}

test.each([
  [0, 1],
  [1, 0],
])('two pads of one model, back in slots %d and %d, go to the players named', (...slots) => {
  const { seating, pads, plugIn, wait } = seated(STANDARD_PAD, STANDARD_PAD);
  for (const slot of slots) pads[slot].unplug();
  // Or the next press would be the second half of the one that joined.
  wait(1000);
  expect(seating.awaited).toEqual({ seat: 0, isPadBack: false });
  const back = slots.map((slot) => plugIn(STANDARD_PAD, slot));
  back.forEach((pad, seat) => {
    expect(seating.awaited).toEqual({ seat, isPadBack: true });
    pad.tap(0);
  });
  expect(slots.map((slot) => seating.seatOf(`pad-${slot}`))).toEqual([0, 1]);
  expect(seating.awaited).toBeUndefined();
});

test('a knocked stick does not choose between two players who are waiting', () => {
  const { seating, pads, plugIn, slots, wait } = seated(STANDARD_PAD, STANDARD_PAD);
  for (const pad of pads) pad.unplug();
  plugIn(STANDARD_PAD, 1);
  slots[1].axes[0] = 1;
  wait(1000);
  expect(seating.stranded).toEqual([0, 1]);
});

test('the player named is the one whose make of pad is back', () => {
  const { seating, pads, plugIn } = seated(STANDARD_PAD, SONY_PAD);
  for (const pad of pads) pad.unplug();
  const sony = plugIn(SONY_PAD, 0);
  expect(seating.awaited).toEqual({ seat: 1, isPadBack: true });
  sony.tap(0);
  expect(seating.awaited).toEqual({ seat: 0, isPadBack: false });
});

test('someone alone is asked for a pad only while theirs is out, whatever else lies about', () => {
  const { seating, pads, plugIn } = seated(STANDARD_PAD);
  plugIn(SONY_PAD, 1);
  for (let time = 0; time < 2; time++) {
    pads[0].unplug();
    expect(seating.awaited).toEqual({ seat: 0, isPadBack: false });
    plugIn(STANDARD_PAD, 0);
    expect(seating.awaited).toEqual({ seat: 0, isPadBack: true });
  }
  pads[0].tap('down');
  expect(seating.awaited).toBeUndefined();
});
