import { expect, test } from 'vitest';
import { TickClock } from './tick-clock';

function ticksByFrame(hertz, seconds, speed = 1) {
  const clock = new TickClock();
  // Browsers round frame times to a tenth of a millisecond.
  const timeOf = (frame) => Math.round((1234.5 + (frame * 1000) / hertz) * 10) / 10;
  return Array.from({ length: hertz * seconds + 1 }, (_, frame) =>
    clock.ticksDue(timeOf(frame), speed),
  );
}
const sum = (numbers) => numbers.reduce((a, b) => a + b);

test.each([30, 60, 75, 120, 144, 240])('there are 60 ticks a second at %i Hz', (hertz) => {
  expect(sum(ticksByFrame(hertz, 10))).toBe(600);
});

test('at 60 Hz every frame has exactly one', () => {
  expect(new Set(ticksByFrame(60, 10).slice(1))).toEqual(new Set([1]));
});

test('half speed is half the ticks', () => {
  expect(sum(ticksByFrame(60, 10, 0.5))).toBe(300);
});

test('a short stall is caught up, and a long one or a pause is dropped', () => {
  const clock = new TickClock();
  expect([0, 200, 500, 525].map((now) => clock.ticksDue(now))).toEqual([0, 12, 0, 1]);
  expect(clock.blend).toBeCloseTo(0.5);
  clock.stop();
  expect(clock.ticksDue(700)).toBe(0);
});
