import { expect, test } from 'vitest';
import { hold, until } from '../../../tests/support/games';
import {
  fightWith,
  keeperIn,
  makeSafe,
  poseKeeper,
  ringFrom,
  standHero,
  typesOf,
} from '../../../tests/support/keepers';
import { litIn } from '../../../tests/support/rings';
import { seconds } from '../../rules/units';
import { EEL } from './eel';

/** He lies along the middle lane, with his head at the right. */
function lying(stance) {
  const game = fightWith(EEL, { percent: 1, own: { lengths: [14] } });
  poseKeeper(game, stance, [19, 4]);
  const row = 4 * game.board.maze.width;
  EEL.of(game).state.coils = Array.from({ length: 14 }, (_, i) => row + 19 - i);
  return game;
}

test('a flash at his head does nothing, and one at his tail hurts', () => {
  const game = lying('down');
  expect(typesOf(ringFrom(game, [16, 1]))).toContain('keeper-shrugged');
  expect(typesOf(ringFrom(game, [1, 1]))).toContain('keeper-hurt');
});

test.each([
  [10, 'death'],
  [7, 'playing'],
])('while he hunts, standing on him in column %i ends in %s', (x, phase) => {
  const game = lying('hunting');
  keeperIn(game).body.effort = 1;
  standHero(game, [x, 4]);
  hold(game, null, seconds(1));
  expect(game.phase).toBe(phase);
});

test("he rings the hero's block, puts it out, and strikes all round it", () => {
  const game = makeSafe(fightWith(EEL, { percent: 80 }));
  ringFrom(game, [1, 1]);
  until(game, () => keeperIn(game).stance === 'down');
  expect(litIn(game)).toEqual([]);
  const { width } = game.board.maze;
  expect(keeperIn(game).strikes[0].tiles).toEqual(
    expect.arrayContaining([width + 1, 4 * width + 6]),
  );
});
