import { expect, test } from 'vitest';
import { ringFrom, YARD } from '../../../tests/support/keepers';
import { ledBy, litIn, ofType, restored, ringGameIn, walk } from '../../../tests/support/rings';
import { putOut, litBlocks } from '../rings/light';
import { RINGS } from '../rings/rings';

const TWO = YARD.replace('# ## ## ## ', '# *# ## *# ');

test('the night is won by the last shrine, and by no other block', () => {
  const game = ringGameIn(TWO, { lines: [20] });
  expect(ofType(ringFrom(game, [1, 1]), 'shrine-lit')).toMatchObject([{ left: 1, points: 500 }]);
  ringFrom(game, [4, 1]);
  expect(game).toMatchObject({ phase: 'playing', sweetsLeft: 0 });
  ringFrom(game, [7, 1]);
  expect(game.phase).toBe('cleared');
});

test('one that is put out has to be lit again', () => {
  const game = ringGameIn(TWO, { lines: [20] });
  ringFrom(game, [1, 1]);
  walk(game, 'd6 r20 u3 l5');
  putOut(RINGS.of(game), litBlocks(RINGS.of(game)));
  ringFrom(game, [7, 1]);
  expect(game.phase).toBe('playing');
  ringFrom(game, [1, 1]);
  expect(game.phase).toBe('cleared');
});

test('a block pays three times, and after that only lights', () => {
  let game = ringGameIn(TWO, { lines: [20] });
  const paid = [1, 2, 3, 4].map(() => {
    const [before, led] = [game.score, ledBy(game)];
    ringFrom(game, [1, 1]);
    const got = [litIn(game).length, game.score > before, ledBy(game) - led];
    walk(game, 'd6 r20 u3 l5');
    putOut(RINGS.of(game), litBlocks(RINGS.of(game)));
    game = restored(game);
    return got;
  });
  expect(paid).toEqual([...Array(3).fill([1, true, 3]), [1, false, 0]]);
});
