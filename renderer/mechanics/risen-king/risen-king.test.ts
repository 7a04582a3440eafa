import { expect, test } from 'vitest';
import { until } from '../../../tests/support/games';
import {
  fightWith,
  keeperIn,
  makeSafe,
  poseKeeper,
  ringFrom,
  typesOf,
  YARD,
} from '../../../tests/support/keepers';
import { litIn, ofType } from '../../../tests/support/rings';
import { RISEN_KING } from './risen-king';

const drawing = YARD.replace('# ## ## ', '# ## K# ');
const fight = (phase) => {
  const game = makeSafe(fightWith(RISEN_KING, { drawing, phases: [2, 2, 2], percent: 1 }));
  keeperIn(game).phase = phase;
  return game;
};

test('on his throne only a ring round it hurts him, and he puts it out for the next', () => {
  const game = fight(0);
  expect(typesOf(ringFrom(game, [1, 1]))).toContain('keeper-shrugged');
  expect(typesOf(ringFrom(game, [4, 1]))).toContain('keeper-hurt');
  until(game, () => keeperIn(game).stance === 'lurking');
  expect(litIn(game)).toEqual([0]);
});

test('in his second phase he comes down, and any flash that reaches him hurts', () => {
  const game = fight(1);
  until(game, () => keeperIn(game).stance === 'hunting');
  expect(game.board.outdoors).toContain(
    (keeperIn(game).body.y * game.board.maze.width + keeperIn(game).body.x) / 10,
  );
  expect(typesOf(ringFrom(game, [4, 4]))).toContain('keeper-hurt');
});

test('in his last it takes the third ring of a chain', () => {
  const game = fight(2);
  poseKeeper(game, 'hunting', [10, 4]);
  const wounds = [7, 10].flatMap((x) =>
    [1, 4].map((y) => ofType(ringFrom(game, [x, y]), 'keeper-hurt').length),
  );
  expect(wounds.slice(0, 3)).toEqual([0, 0, 1]);
});
