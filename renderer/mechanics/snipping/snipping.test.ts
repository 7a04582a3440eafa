import { expect, test } from 'vitest';
import { ghostOf, hold, ALWAYS_CHASE } from '../../../tests/support/games';
import { YARD } from '../../../tests/support/keepers';
import { ringGameIn, walk } from '../../../tests/support/rings';

test('Snip aims at the middle of a line, and at a hero who has none', () => {
  const targetWith = (wisps) => {
    const game = ringGameIn(YARD.replace('w##', 'S.#'), {
      lines: [wisps],
      tuning: { ...ALWAYS_CHASE, ghostSpeed: 0 },
    });
    walk(game, 'r14');
    hold(game, null, 1);
    return ghostOf(game).target;
  };
  expect([0, 10].map(targetWith)).toEqual([
    { x: 150, y: 10 },
    { x: 85, y: 10 },
  ]);
});
