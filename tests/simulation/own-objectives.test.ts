/** What `checkMaze` promises of an objective: in any maze that it passes, the night can be won. */
import { describe, expect, test } from 'vitest';
import { PILOTS } from '../../renderer/bot/pilots';
import { checkMaze } from '../../renderer/maze/check';
import { TILE } from '../../renderer/maze/maze';
import { createRandom, pick, randomBelow, scramble } from '../../renderer/maze/random';
import { MODES } from '../../renderer/modes/registry';
import { arenaOf } from '../../renderer/modes/versus/arenas';
import { STARTING_LIVES } from '../../renderer/rules/tuning';
import { seconds } from '../../renderer/rules/units';
import { isOver } from '../../renderer/rules/world';
import { startGame } from '../../renderer/runs/setup';
import { mazeOf } from '../support/games';
import { LONG } from '../support/long';
import { drawingOf } from '../support/maze-files';
import { setupOf } from '../support/recordings';

const LONGEST = seconds(300);
/** What is strewn about besides, of which any may be missing or out of reach. */
const SUNDRIES = [
  'w',
  'w',
  'www',
  'o',
  'o',
  'E',
  'E',
  '11',
  '^',
  '<',
  'v',
  '>',
  'X',
  '+',
  'Y',
  '-',
  '_',
];
const OBJECTIVES = {
  hallow: TILE.shrine,
  rescue: TILE.thief,
  escort: TILE.elder,
  outrun: TILE.gloom,
};

/** `%` is the place for a shrine, and `?` for any other objective's tile. */
const YARD = `
  #############
  #?....wwww.o#
  #.#.#.#.%.#.#
  #....Pwwww.E#
  #############`;

/** A lattice of lanes with some walled up and some posts gone, and everything put anywhere. */
function scribble(seed, mark) {
  const random = createRandom(scramble(seed));
  const [width, height] = [7 + 2 * randomBelow(random, 10), 5 + 2 * randomBelow(random, 5)];
  const walled = randomBelow(random, 35);
  const marks = Array.from({ length: width * height }, (_, tile) => {
    const [x, y] = [tile % width, Math.floor(tile / width)];
    const isEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
    const percent = isEdge ? 100 : [90, walled, 0][(x % 2) + (y % 2)];
    return randomBelow(random, 100) < percent ? '#' : ' ';
  });
  const put = (it) => {
    const under = it === TILE.shrine ? '#' : ' ';
    const inside = [...marks.keys()].slice(width, -width);
    const spots = inside.filter((tile) => marks[tile] === under);
    if (spots.length > 0) marks[pick(random, spots)] = it;
  };
  const count = mark === TILE.elder ? 1 : 1 + randomBelow(random, 3);
  const sundries = SUNDRIES.filter(() => randomBelow(random, 3) === 0);
  for (const it of ['P.', mark.repeat(count), ...sundries].join('')) put(it);
  return mazeOf(marks.join('').replace(new RegExp(`.{${width}}`, 'g'), '$&\n'));
}

/** With lives for ever. */
function isWonBy(who, changes, { isUntouchable = false } = {}) {
  const setup = setupOf({ mode: 'arcade', ...changes });
  const [game, mode] = [startGame(setup), MODES[setup.mode]];
  const pilot = PILOTS[who]({ mode, seed: setup.seed, seat: 0 });
  while (!isOver(game) && game.tick < LONGEST) {
    game.lives = STARTING_LIVES;
    if (isUntouchable) game.heroes[0].safeUntil = game.clock + 2;
    mode.engine.advance(game, [pilot(game)]);
  }
  return game.phase === 'won';
}

/** The check says nothing of danger: thieves, like any ghosts, may throng the only lane. */
function canBeWon(maze) {
  const isUntouchable = maze.tiles.includes(TILE.thief);
  return (
    ['expert', 'regular', 'bot'].some((who) => isWonBy(who, { maze })) ||
    ['expert', 'random'].some((who) => isWonBy(who, { maze }, { isUntouchable }))
  );
}

describe.each(Object.entries(OBJECTIVES))('%s', (name, mark) => {
  test('is met in every scribbled maze that passes the check', LONG, () => {
    const mazes = Array.from({ length: 300 }, (_, seed) => scribble(seed, mark));
    const passed = mazes.filter((maze) => checkMaze(maze).length === 0);
    expect(passed.length).toBeGreaterThan(20);
    expect(passed.filter((maze) => !canBeWon(maze)).map(drawingOf)).toEqual([]);
  });

  const maze = mazeOf(
    YARD.replace(name === 'hallow' ? '%' : '?', mark)
      .replace('%', '#')
      .replace('?', ' '),
  );
  const hilly = { ...maze, heights: `${maze.heights.slice(0, -1)}1` };

  test.each([
    ['arcade', maze],
    ['classic', maze],
    ['rooftops', hilly],
  ])('is what wins a maze of one’s own in %s', (mode, it) => {
    expect(checkMaze(it)).toEqual([]);
    const { mechanics } = MODES[mode].courseFor(setupOf({ mode, maze: it })).plan(1);
    expect(mechanics).not.toHaveProperty('sweets');
    expect(isWonBy('expert', { mode, maze: it })).toBe(true);
  });
});

test('in Versus October’s tiles are walls, floor and ghosts’ starts, and call for nothing', () => {
  const maze = mazeOf('#P.wo*TBDSNM#');
  expect(arenaOf(maze).tiles).toBe('#P.wo#   GGG#');
});
