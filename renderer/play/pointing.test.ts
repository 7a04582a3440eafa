import { expect, test } from 'vitest';
import { gameIn, heroOf, mazeFile } from '../../tests/support/games';
import { parseHmaze } from '../formats/hmaze';
import { ARCADE_MAZES } from '../modes/arcade/nights';
import { centreOf } from '../rules/movement';
import { advanceNights, restoreNights, saveNights } from '../rules/nights/game';
import { tuningFor } from '../rules/nights/tuning';
import { seconds } from '../rules/units';
import { Pointing } from './pointing';

const GRID = [
  '#########',
  '#P      #',
  '# # # # #',
  '         ',
  '# # # # #',
  '#       #',
  '#########',
  '#.# #####',
];
const tileAt = (x, y) => y * GRID[0].length + x;

function run(game, pointing, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    advanceNights(game, [pointing.commandFor(game, 0, {}) ?? {}]);
    pointing.routeToShow(game);
  }
}

function underWay(ticks, tuning = {}) {
  const [game, pointing] = [gameIn(parseHmaze(mazeFile(GRID)), { tuning }), new Pointing()];
  pointing.click(game, tileAt(7, 5));
  run(game, pointing, ticks);
  return { game, pointing };
}

test.each([1, 13])(
  'at the speed of night %d, a click on any tick of a route is obeyed',
  (night) => {
    const { heroSpeed } = tuningFor(night, 'normal');
    const goals = [...GRID.slice(0, 6).join('')].flatMap((mark, tile) =>
      mark === '#' ? [] : tile,
    );
    const missed = [];
    for (let tick = 0; tick < 90; tick++) {
      const { game: before } = underWay(tick, { heroSpeed });
      for (const goal of goals) {
        const [game, pointing] = [restoreNights(before.course, saveNights(before)), new Pointing()];
        pointing.click(game, goal);
        run(game, pointing, seconds(2.5));
        const [{ x, y, effort }, to] = [game.heroes[0], centreOf(game.board.maze, goal)];
        if (x !== to.x || y !== to.y || effort > 0) missed.push({ tick, to });
      }
    }
    expect(missed).toEqual([]);
  },
);

test.each([
  ['a click where no route leads', (pointing, game) => pointing.click(game, tileAt(3, 7))],
  ['a click deep in a wall', (pointing, game) => pointing.click(game, tileAt(7, 7))],
  ['being told to stop', (pointing) => pointing.stop()],
])('%s stops the hero at the next centre', (_, interrupt) => {
  const { game, pointing } = underWay(10);
  const before = heroOf(game);
  interrupt(pointing, game);
  run(game, pointing, seconds(1));
  expect(Math.abs(heroOf(game).x - before.x + heroOf(game).y - before.y)).toBeLessThanOrEqual(10);
  expect(pointing.routeToShow(game)).toBeUndefined();
  expect(pointing.commandFor(game, 0, {})).toBeNull();
});

test('the route being followed is shown, wherever the pointer goes meanwhile', () => {
  const { game, pointing } = underWay(10);
  pointing.hover(game, tileAt(1, 5));
  expect(pointing.routeToShow(game).path.at(-1)).toBe(tileAt(7, 5));
  run(game, pointing, seconds(3));
  expect(pointing.routeToShow(game)).toMatchObject({ isUnderWay: false });
  expect(pointing.routeToShow(game).path.at(-1)).toBe(tileAt(1, 5));
});

test.each([4, 5, 8, 10, 11, 12])(
  'a click gets the hero anywhere in night %i of Arcade',
  (night) => {
    const maze = ARCADE_MAZES[night - 1];
    const [game, pointing] = [
      gameIn({ ...maze, tiles: maze.tiles.replace(/[GE]/g, '#') }),
      new Pointing(),
    ];
    const goals = [...maze.tiles].flatMap((mark, tile) => (mark === 'w' ? tile : []));
    // From one end of the list to the other, so that routes cross the maze.
    for (const goal of goals.slice(0, 6).flatMap((tile, i) => [tile, goals.at(-1 - i)])) {
      pointing.click(game, goal);
      const { x, y } = centreOf(maze, goal);
      const isThere = () => heroOf(game).x === x && heroOf(game).y === y;
      for (let tick = 0; tick < seconds(20) && !isThere(); tick++) run(game, pointing, 1);
      expect(heroOf(game)).toMatchObject({ x, y });
    }
  },
);
