import { expect, test } from 'vitest';
import { hiddenBy, moveClear } from './clear-place';

const ROOM = { x: 0, y: 0, width: 30, height: 20 };
const BANNER = { x: 11, y: 3, width: 8, height: 3 };

test('a banner that hides nobody stays where it is', () => {
  expect(moveClear(BANNER, ROOM, [{ x: 15, y: 12, radius: 1 }])).toEqual({ x: 0, y: 0 });
});

test('a banner goes up or down to clear a figure, if it can', () => {
  const figures = [{ x: 15, y: 3, radius: 1 }];
  const move = moveClear(BANNER, ROOM, figures)!;
  expect(move.x).toBe(0);
  expect(hiddenBy({ ...BANNER, y: BANNER.y + move.y }, figures)).toEqual([]);
});

test('a banner goes sideways when the middle is taken from top to bottom', () => {
  const figures = [2, 6, 10, 14, 18].map((y) => ({ x: 15, y, radius: 2 }));
  const { x, y } = moveClear(BANNER, ROOM, figures)!;
  expect(hiddenBy({ ...BANNER, x: BANNER.x + x, y: BANNER.y + y }, figures)).toEqual([]);
  expect(Math.abs(x)).toBeLessThanOrEqual(11);
});

test('there is no place for a banner in a room that is full', () => {
  expect(moveClear(BANNER, ROOM, [{ x: 15, y: 10, radius: 30 }])).toBeNull();
});
