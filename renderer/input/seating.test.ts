import { expect, test } from 'vitest';
import { Seating } from './seating';

const offer = (seating, device, control) => seating.offer({ device, control, isRepeat: false });
const seats = (seating) => seating.devices.value.map((held) => held?.toSorted().join('+') ?? null);

test('both halves of the keyboard steer player 1 until the join key parts them', () => {
  const seating = new Seating('keyboard');
  expect(offer(seating, 'wasd', 'up')).toBeNull();
  expect(seats(seating)).toEqual(['arrows+wasd', null, null, null]);
  expect(offer(seating, 'wasd', 'join')).toBe(1);
  expect(offer(seating, 'wasd', 'join')).toBeNull();
  expect(seats(seating)).toEqual(['arrows', 'wasd', null, null]);
  seating.leave(1);
  expect(seats(seating)).toEqual(['arrows+wasd', null, null, null]);
});

test('four can play on two pads and the keyboard, and a fifth cannot', () => {
  const seating = new Seating('pad-3');
  offer(seating, 'pad-0', 'confirm');
  offer(seating, 'wasd', 'join');
  offer(seating, 'wasd', 'join');
  expect(offer(seating, 'pad-1', 'confirm')).toBeNull();
  expect(seats(seating)).toEqual(['pad-3', 'pad-0', 'arrows', 'wasd']);
});

test('a lone player may pick up a pad, but a nudged second pad does not join', () => {
  const seating = new Seating('keyboard');
  offer(seating, 'pad-0', 'left');
  offer(seating, 'pad-1', 'left');
  expect(seats(seating)).toEqual(['arrows+pad-0+wasd', null, null, null]);
});

test('a pad plugged back in, in any slot, returns to its player', () => {
  const seating = new Seating('pad-0');
  offer(seating, 'pad-1', 'confirm');
  seating.unplug('pad-0');
  expect(offer(seating, 'pad-2', 'confirm')).toBeNull();
  expect(seats(seating)).toEqual(['arrows+pad-2+wasd', 'pad-1', null, null]);
});

test('two pads that drop out together each go back to their own player', () => {
  const seating = new Seating('pad-0');
  offer(seating, 'pad-1', 'confirm');
  for (const pad of ['pad-0', 'pad-1']) seating.unplug(pad);
  for (const pad of ['pad-1', 'pad-0']) offer(seating, pad, 'up');
  expect(seats(seating)).toEqual(['arrows+pad-0+wasd', 'pad-1', null, null]);
});

test('the first pad is player 1 in a game begun with the mouse, and player 2 in one begun with a key', () => {
  const seatOfPad = (starter) => {
    const seating = new Seating(starter);
    offer(seating, 'pad-0', 'confirm');
    return seating.seatOf('pad-0');
  };
  expect([seatOfPad('pointer'), seatOfPad('keyboard')]).toEqual([0, 1]);
});
