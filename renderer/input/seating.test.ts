import { expect, test } from 'vitest';
import { CONTROLS } from './controls';
import { Seating } from './seating';

const offer = (seating, device, control, more = {}) =>
  seating.offer({ device, control, isRepeat: false, ...more });
const STICK = { isStick: true };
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
  offer(seating, 'pad-0', 'left', STICK);
  offer(seating, 'pad-1', 'left', STICK);
  expect(seats(seating)).toEqual(['arrows+pad-0+wasd', null, null, null]);
});

test('a pad plugged back in, in any slot, returns to its player', () => {
  const seating = new Seating('pad-0');
  offer(seating, 'pad-1', 'confirm');
  seating.unplug('pad-0');
  expect(offer(seating, 'pad-2', 'confirm')).toBeNull();
  expect(seats(seating)).toEqual(['arrows+pad-2+wasd', 'pad-1', null, null]);
});

test.each(['keyboard', 'pointer'])('any button joins a game begun by %s', (starter) => {
  for (const control of [...CONTROLS, 'join'])
    expect(offer(new Seating(starter), 'pad-0', control)).toBe(1);
});

test('a stick does not take over a player who has begun to play', () => {
  const seating = new Seating('keyboard');
  seating.settle(0);
  offer(seating, 'pad-0', 'left', STICK);
  expect(seating.seatOf('pad-0')).toBeNull();
});

test('the join key takes the whole keyboard from a player on the mouse, unless they steer with it', () => {
  const seatsAfter = (...controls) => {
    const seating = new Seating('pointer');
    for (const control of controls) offer(seating, 'wasd', control);
    return seats(seating).slice(0, 2);
  };
  expect(seatsAfter('join')).toEqual(['pointer', 'arrows+wasd']);
  expect(seatsAfter('up', 'join')).toEqual(['arrows', 'wasd']);
});

test('two different pads that come back in each other’s slots keep their players', () => {
  const seating = new Seating('pad-0');
  offer(seating, 'pad-1', 'confirm');
  seating.unplug('pad-0', 'Xbox');
  seating.unplug('pad-1', 'Sony');
  offer(seating, 'pad-0', 'confirm', { model: 'Sony' });
  offer(seating, 'pad-1', 'confirm', { model: 'Xbox' });
  expect(seats(seating)).toEqual(['arrows+pad-1+wasd', 'pad-0', null, null]);
});

test('a player whose pad has gone is waited for, until they turn to the keys', () => {
  const seating = new Seating('pad-0');
  offer(seating, 'pad-1', 'confirm');
  seating.unplug('pad-0', 'Xbox');
  offer(seating, 'pad-1', 'confirm');
  expect(seating.stranded).toEqual([0]);
  offer(seating, 'arrows', 'confirm');
  expect(seating.stranded).toEqual([]);

  seating.settle(0);
  expect(offer(seating, 'pad-0', 'confirm', { model: 'Sony' })).toBe(2);
  offer(seating, 'pad-3', 'confirm', { model: 'Xbox' });
  expect(seating.seatOf('pad-3')).toBe(0);
});

test('a player who has left can close the menu without being seated again', () => {
  const seating = new Seating('keyboard');
  offer(seating, 'pad-0', 'confirm');
  seating.leave(1);
  for (const control of ['up', 'confirm', 'pause'])
    expect(offer(seating, 'pad-0', control)).toBeNull();
  seating.readmit();
  expect(offer(seating, 'pad-0', 'confirm')).toBe(1);
});

test('a lone player is told of an unplugged pad until they have steered without it', () => {
  const seating = new Seating('pad-0');
  seating.unplug('pad-0');
  offer(seating, 'arrows', 'back');
  expect(seating.awaited).toEqual({ seat: 0, isPadBack: false });
  seating.settle(0);
  expect(seating.awaited).toBeUndefined();
});
