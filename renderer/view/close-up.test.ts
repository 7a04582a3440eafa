import { expect, test } from 'vitest';
import { Dolly } from './close-up';

const VIEW = { width: 20, height: 12 };
const dolly = () => new Dolly({ shown: VIEW, covered: 0.4 }, { width: 60, height: 40 });

test('the view keeps still while the hero goes round a small block', () => {
  const it = dolly();
  const first = it.centreFor({ x: 30, y: 20 }, VIEW, 0);
  expect(it.centreFor({ x: 32, y: 22 }, VIEW, 1)).toEqual(first);
});

test('a hero who runs to the maze’s edge is never behind the menu', () => {
  const it = dolly();
  for (let tick = 0; tick < 400; tick++) {
    const hero = { x: Math.max(1.5, 40 - tick / 8), y: 20 };
    const left = it.centreFor(hero, VIEW, tick / 60).x - VIEW.width / 2;
    expect(hero.x).toBeGreaterThan(left + 0.4 * VIEW.width);
  }
});
