import { expect, test } from 'vitest';
import { makeRoom, ROOM } from './crowding';

const placedAs = (kind, xs) => {
  const figures = xs.map((x, way) => ({ way, at: { x, y: 5 } }));
  makeRoom(figures, ROOM[kind]);
  return figures.map(({ at }) => at);
};
const placed = (...xs) => placedAs('heroes', xs);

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

test('of eight ghosts on one spot none is hidden, and none is drawn far from where it catches', () => {
  const places = placedAs('ghosts', Array(8).fill(3));
  for (const [i, a] of places.entries()) {
    expect(Math.hypot(a.x - 3, a.y - 5)).toBeLessThan(0.55);
    for (const b of places.slice(i + 1))
      expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(0.4);
  }
});
