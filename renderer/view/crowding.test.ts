import { expect, test } from 'vitest';
import { makeRoom } from './crowding';

const placed = (...xs) => {
  const heroes = xs.map((x, seat) => ({ seat, at: { x, y: 5 } }));
  makeRoom(heroes);
  return heroes.map(({ at }) => at);
};

test('heroes who are alone, or well apart, are drawn where they are', () => {
  expect(placed(3)).toEqual([{ x: 3, y: 5 }]);
  expect(placed(3, 5).map(({ x, y }) => [x, y])).toEqual([
    [3, 5],
    [5, 5],
  ]);
});

test('four on one spot are each over a tile from the next', () => {
  const places = placed(3, 3, 3, 3);
  for (const [i, a] of places.entries())
    for (const b of places.slice(i + 1))
      expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(1);
});
