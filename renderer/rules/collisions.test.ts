import { expect, test } from 'vitest';
import { gameIn, hold, mazeOf, until } from '../../tests/support/games';
import { LEFT, RIGHT } from '../maze/direction';
import { boxesOverlap } from './collisions';
import { STARTING_LIVES } from './tuning';
import { seconds } from './units';

test('a ghost met head-on is never passed through, at any speeds and offset', () => {
  const speeds = [350, 600, 750, 940, 1780, 6000, 12_000];
  for (const heroSpeed of speeds) {
    for (const ghostSpeed of speeds) {
      for (let offset = 0; offset < 20; offset++) {
        const game = gameIn('#P        G.#', { tuning: { heroSpeed, ghostSpeed } });
        Object.assign(game.ghosts[0], { state: 'roaming', x: 100 - offset, dir: LEFT, effort: 1 });
        until(game, () => game.phase !== 'playing', 'right');
        expect(game.lives).toBe(STARTING_LIVES - 1);
        expect(game.ghosts[0].x - game.heroes[0].x).toBe(5);
      }
    }
  }
});

test('the two meet across the seam of a tunnel', () => {
  const game = gameIn('  P  .  G ');
  Object.assign(game.heroes[0], { x: 8, dir: LEFT, effort: 1 });
  Object.assign(game.ghosts[0], { state: 'roaming', x: 94, dir: RIGHT, effort: 1 });
  hold(game, 'left', seconds(0.1));
  expect(game.phase).toBe('death');
  expect(game.heroes[0].x).toBeLessThan(8);
  expect(game.ghosts[0].x).toBeGreaterThan(90);
});

test('boxes are rectangles, smaller than the art', () => {
  const maze = mazeOf('#####\n#P..#\n#...#\n#####');
  const overlaps = (x, y) => boxesOverlap(maze, { x: 10, y: 10 }, { x, y });
  expect([overlaps(15, 15), overlaps(16, 10), overlaps(10, 16)]).toEqual([true, false, false]);
});

test('what bites are worth, and whether they stop play, is the tuning’s to say', () => {
  const tuning = { bitePoints: [5, 70], biteFreezeTicks: 0, ghostSpeed: 0 };
  const game = gameIn('#Po GGG.#', { tuning });
  const phases = new Set();
  until(game, () => phases.add(game.phase) && game.sweetsLeft === 0, 'right');
  expect([game.score, [...phases]]).toEqual([50 + 5 + 70 + 70 + 10, ['playing', 'cleared']]);
});
