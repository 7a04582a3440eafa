import { expect, test } from 'vitest';
import { gameIn, mazeOf, until } from '../../tests/support/games';
import { drawingOf, told } from '../../tests/support/maze-files';
import { GLOOM } from '../mechanics/gloom/gloom';
import { RINGS } from '../mechanics/rings/rings';
import { MOST_SPARED } from '../mechanics/spare-wisps/spare-wisps';
import { tuningFor } from '../modes/pace';
import { STARTING_LIVES } from '../rules/tuning';
import { STEPS_PER_TILE, STRIDE } from '../rules/units';
import { checkMaze, checkOnFoot } from './check';
import { LONGEST_SHRINE_RING } from './check-objective';
import { completeMaze, isLacking } from './complete';
import { WORST_GLOOM } from './outrunning';

const walled = (...rows) => {
  const wall = '#'.repeat(rows[0].length + 2);
  return mazeOf([wall, ...rows.map((row) => `#${row}#`), wall].join('\n'));
};
/** One block, whose rim is `2 × length + 6`. */
const roundWall = (length) =>
  walled('Pw.'.padEnd(length + 2), ` ${'*'.padEnd(length, '#')} `, ' '.repeat(length + 2));
/** The gate lies so many tiles back towards the gloom. */
const runningBack = (tiles) => walled(`D.E${' '.repeat(tiles - 1)}P`);

test.each([
  ['a shrine and one wisp', walled('Pw.', ' * ', '   ')],
  ['a shrine that a current goes round', walled('Pw>.', ' ** ', '  < ')],
  ['the longest ring', roundWall((LONGEST_SHRINE_RING - 6) / 2)],
  ['a thief and a pumpkin', walled('Po.T')],
  ['a thief in the crypt', walled('Po.-T')],
  ['an elder at the gate’s side', walled('P.BE')],
  ['the gloom at the hero’s heels', walled('DP.E')],
  ['a gate a little way back towards the gloom', runningBack(8)],
  ['a gloom behind a current', walled('D>P.E')],
  ['October’s ghosts, walled in', walled('P.#SNM')],
  ['a king and a gate', walled('P.EK')],
])('a maze with %s is valid', (_, maze) => {
  expect(checkMaze(maze)).toEqual([]);
});

test.each([
  ['in no block', '(column 4, row 1)', walled('Pw.*')],
  ['in no block', '(column 6, row 2)', walled('Pw.#P  ', '   # * ', '   #   ')],
  ['no way round', '(column 4, row 2)', walled('1Pw>. 1', '# #*# #', '#  >  #')],
  ['is 302 tiles', '(column 2, row 2)', roundWall(148)],
  ['has no wisp', '(column 2, row 2)', walled('P .', ' * ', '   ')],
  ['thief is walled in', '(column 5, row 1)', walled('Po.#T')],
  ['thief is walled in', '(column 5, row 1)', walled('Po.#T P')],
  ['has no pumpkin', '(column 3, row 1)', walled('P.T')],
  ['no gate to be led to', '(column 3, row 1)', walled('P.B')],
  ['no gate by which', '(column 1, row 1)', walled('DP.')],
  ['no way from here', '(column 1, row 1)', walled('D-P.E')],
  ['cuts off every way', '(column 3, row 1)', runningBack(20)],
  ['cuts off every way', '(column 34, row 1)', walled(`P.${' '.repeat(20)}D${' '.repeat(10)}E`)],
  ['at column 4, row 1 sets another', '(column 5, row 1)', walled('P.EBD')],
  ['at column 5, row 1 sets another', '(column 4, row 1)', walled('P.EBK')],
])('“%s” is said of %s, though a replay of it still plays', (cause, place, maze) => {
  const [problem, ...others] = told(checkMaze(maze));
  expect(problem).toContain(cause);
  expect(problem).toContain(place);
  expect(others).toEqual([]);
  expect(checkOnFoot(maze)).toEqual([]);
});

test('an elder or a gate that is out of reach is told once', () => {
  expect(told(checkMaze(walled('P.E#B')))).toEqual([
    'The hero cannot reach the elder wisp (column 5, row 1)',
  ]);
  expect(checkMaze(walled('DP.#E'))).toHaveLength(1);
});

test('the farthest run back towards the gloom that passes costs no life', () => {
  const farthest = Array.from({ length: 30 }, (_, i) => runningBack(i + 1)).findLast(
    (maze) => checkMaze(maze).length === 0,
  );
  const game = gameIn(farthest);
  until(game, () => game.phase !== 'playing', 'left');
  expect(game.lives).toBe(STARTING_LIVES);
  until(game, () => game.phase === 'won');
});

test('the check asks no less than the rules do', () => {
  expect(MOST_SPARED + RINGS.usual.grace).toBeGreaterThanOrEqual(LONGEST_SHRINE_RING);
  const { lead, mostLead, leastPercent, mostPercent, quickensTicks, tether } = GLOOM.usual;
  const tilesPerTick = tuningFor(1, 'gentle').heroSpeed / (STRIDE * STEPS_PER_TILE);
  expect(tether).toBeNull();
  expect(lead).toBeGreaterThanOrEqual(WORST_GLOOM.lead);
  expect(mostLead).toBeGreaterThanOrEqual(WORST_GLOOM.mostLead);
  expect(leastPercent / 100).toBeLessThanOrEqual(WORST_GLOOM.least);
  expect(mostPercent / 100).toBeLessThanOrEqual(WORST_GLOOM.most);
  expect((mostPercent - leastPercent) * quickensTicks * tilesPerTick).toBeGreaterThanOrEqual(
    WORST_GLOOM.quickensOver,
  );
});

test.each([
  ['a shrine a wisp', walled('P..', ' * ', '   '), ['#P..#', '#w* #', '#   #']],
  ['a thief a pumpkin, and no other ghost', walled(' P.T'), ['#oP.T#']],
  ['an elder a gate, far off', walled('BP.   '), ['#BP.  E#']],
  ['the gloom a gate, far off', walled('   .PD'), ['#E  .PD#']],
])('completing gives %s', (_, draft, rows) => {
  expect(isLacking(draft, checkMaze(draft))).toBe(true);
  const { maze, changes } = completeMaze(draft);
  expect(drawingOf(maze).slice(1, -1)).toEqual(rows);
  expect(changes).toHaveLength(1);
  expect(checkMaze(maze)).toEqual([]);
});
