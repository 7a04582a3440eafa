import { expect, test } from 'vitest';
import { ALWAYS_CHASE, ghostOf, hold, mazeOf } from '../../../tests/support/games';
import { gameWithout } from '../../../tests/support/games-without';
import { seconds } from '../../rules/units';
import { MERCY } from '../mercy/mercy';
import { PROWL } from '../prowl/prowl';
import { DARKNESS, TELLTALE } from './darkness';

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

/** What the one ghost aims at, and what is heard, while a hero that it cannot see stands in corn. */
function hideInTheDark(mechanics = {}) {
  const maze = { ...mazeOf(`#PY#${' '.repeat(30)}G#.w#`), theme: 'catacombs' };
  const tuning = { ...ALWAYS_CHASE, ghostSpeed: 0 };
  const game = gameWithout([MERCY, PROWL], maze, { tuning, mechanics });
  Object.assign(game.ghosts[0], { state: 'roaming' });
  const [aims, heard] = [new Set(), new Set()];
  for (let second = 0; second < 10; second++) {
    for (const { type } of hold(game, 'right', seconds(1))) heard.add(type);
    aims.add(ghostOf(game).target.x);
  }
  return { aims, heard };
}

test('no crow gives a hero away in the dark: the ghosts search elsewhere', () => {
  const { aims, heard } = hideInTheDark();
  expect(heard).not.toContain('hero-given-away');
  expect(aims).not.toContain(20);
  expect(aims.size).toBeGreaterThan(2);
});

test('a dark that keeps no secrets gives a hero away', () => {
  const { aims, heard } = hideInTheDark(DARKNESS.listed(TELLTALE));
  expect(heard).toContain('hero-given-away');
  expect([...aims]).toEqual([10, 20]);
});
