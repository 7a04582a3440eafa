import { expect, test } from 'vitest';
import { ALWAYS_CHASE, ghostOf, hold, mazeOf } from '../../../tests/support/games';
import { gameWithout } from '../../../tests/support/games-without';
import { seconds } from '../../rules/units';
import { MERCY } from '../mercy/mercy';

test('in the dark a longer line is seen from farther off', () => {
  const targetWith = (wisps) => {
    const maze = { ...mazeOf(`#P${wisps.padEnd(10)}#    G#.w#`), theme: 'catacombs' };
    const game = gameWithout([MERCY], maze, { tuning: { ...ALWAYS_CHASE, ghostSpeed: 0 } });
    Object.assign(game.ghosts[0], { state: 'roaming' });
    hold(game, 'right', seconds(2));
    return ghostOf(game).target.x;
  };
  expect([targetWith(''), targetWith('w'.repeat(10))]).toEqual([10, 110]);
});
