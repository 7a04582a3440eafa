import { expect, test } from 'vitest';
import { gameIn, hold } from '../../tests/support/games';
import { Glide } from './glide';

test('the hero is drawn at an even pace, between ticks and through a tunnel', () => {
  const game = gameIn('.  P  \n######\n##.###\n######');
  const glide = new Glide(game.board.maze);
  glide.follow(game.heroes[0]);
  const places = [];
  for (let tick = 0; tick < 100; tick++) {
    hold(game, 'left', 1);
    glide.follow(game.heroes[0]);
    for (const amount of [0, 0.5]) {
      glide.blend(amount);
      places.push(glide.x);
    }
  }
  const strides = places.slice(1).map((x, i) => ((places[i] - x + 6) % 6).toFixed(4));
  expect(new Set(strides)).toEqual(new Set(['0.0625']));
  expect(Math.min(...places)).toBeGreaterThanOrEqual(0);
});
