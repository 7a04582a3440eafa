import { describe, expect, test } from 'vitest';
import { gameIn, heroOf, hold, mazeFile } from '../../tests/support/games';
import { at, field } from '../../tests/support/harvest-field';
import { parseHmaze } from '../formats/hmaze';
import { ARCADE_MAZES } from '../modes/arcade/nights';
import { advanceHarvest } from '../modes/harvest/rules/game';
import { tuningFor } from '../modes/pace';
import { ROOFTOP_MAZES } from '../modes/rooftops/mazes';
import { CHOSEN_BUILDS } from '../rules/builds';
import { centreOf, putOn, tileAhead } from '../rules/movement';
import { advanceNights, restoreNights, saveNights } from '../rules/nights';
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
        const game = restoreNights(before.catalogue, before.course, saveNights(before));
        const pointing = new Pointing();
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

/** With nothing that could catch a hero or end the night. */
const unhaunted = (maze) => ({
  ...maze,
  tiles: maze.tiles.replace(/[E*]/g, '#').replace(/[GSNMTBD]/g, ' '),
});

// Graves, corn, passages, doors, currents, an open field and a long way.
test.each([5, 7, 8, 10, 13, 15, 19, 21, 27])(
  'a click gets the hero anywhere in night %i of Arcade',
  (night) => {
    const maze = ARCADE_MAZES[night - 1];
    const [game, pointing] = [gameIn(unhaunted(maze)), new Pointing()];
    const goals = [...maze.tiles].flatMap((mark, tile) => (mark === 'w' ? tile : []));
    // From one end of the list to the other, so that routes cross the maze.
    for (const goal of goals.slice(0, 6).flatMap((tile, i) => [tile, goals.at(-1 - i)])) {
      pointing.click(game, goal);
      const { x, y } = centreOf(maze, goal);
      const isThere = () => heroOf(game).x === x && heroOf(game).y === y;
      for (let tick = 0; tick < seconds(30) && !isThere(); tick++) run(game, pointing, 1);
      expect(heroOf(game)).toMatchObject({ x, y });
    }
  },
);

describe('the hero goes where the dots show', () => {
  /** Plays on, and returns the tiles that the hero headed for though the dots did not lead there. */
  function strays(game, pointing, ticks, advance = advanceNights) {
    const found = [];
    for (let tick = 0; tick < ticks; tick++) {
      const shown = pointing.routeToShow(game);
      advance(game, [pointing.commandFor(game, 0, {}) ?? {}]);
      const ahead = tileAhead(game.board.maze, game.heroes[0]);
      if (shown && !shown.path.slice(0, 3).includes(ahead)) found.push(ahead);
    }
    return found;
  }

  test.each(CHOSEN_BUILDS)('on the roofs as %s, whenever a second click comes', (build) => {
    const maze = unhaunted(ROOFTOP_MAZES[0]);
    for (let tick = 0; tick < 90; tick++) {
      const [game, pointing] = [gameIn(maze, { builds: [build] }), new Pointing()];
      pointing.click(game, 7 * maze.width + 11);
      run(game, pointing, tick);
      pointing.click(game, 12 * maze.width + 5);
      expect(strays(game, pointing, seconds(3)), `after ${tick} ticks`).toEqual([]);
    }
  });

  test('in Harvest, whenever a second click comes', () => {
    const game = field();
    for (let tick = 0; tick < 30; tick++) {
      const pointing = new Pointing();
      pointing.click(game, at(14));
      strays(game, pointing, seconds(2.5), advanceHarvest);
      pointing.click(game, at(16, 4));
      strays(game, pointing, tick, advanceHarvest);
      pointing.click(game, at(19));
      expect(strays(game, pointing, seconds(1), advanceHarvest), `after ${tick} ticks`).toEqual([]);
    }
  });

  test('when a key was tapped just before the click', () => {
    for (let tick = 1; tick < 30; tick++) {
      const [game, pointing] = [gameIn(parseHmaze(mazeFile(GRID))), new Pointing()];
      hold(game, 'right', tick);
      hold(game, 'down', 1);
      pointing.click(game, tileAt(7, 1));
      expect(strays(game, pointing, seconds(2)), `after ${tick} ticks`).toEqual([]);
    }
  });

  test.each([
    ['Rooftops', ROOFTOP_MAZES],
    ['Arcade', ARCADE_MAZES],
  ])('under restless clicking in every maze of %s', (_, mazes) => {
    mazes.forEach((maze, night) => {
      const builds = [CHOSEN_BUILDS[night % CHOSEN_BUILDS.length]];
      const [game, pointing] = [gameIn(unhaunted(maze), { builds }), new Pointing()];
      for (let click = 1; click < 300 && game.phase === 'playing'; click++) {
        pointing.click(game, (click * 7919) % maze.tiles.length);
        expect(strays(game, pointing, 1 + (click % 23)), `${maze.name}, ${click}`).toEqual([]);
      }
    });
  });

  test('that were shown before the click, though another route is as cheap', () => {
    const maze = unhaunted(ROOFTOP_MAZES[0]);
    for (let goal = 0; goal < maze.tiles.length; goal += 7) {
      const [game, pointing] = [gameIn(maze), new Pointing()];
      putOn(game.heroes[0], maze, maze.width + 2);
      pointing.hover(game, goal);
      for (const key of ['left', 'down', 'down', 'down']) {
        pointing.routeToShow(game);
        hold(game, key, 6);
      }
      const shown = pointing.routeToShow(game)?.path;
      pointing.click(game, goal);
      expect(pointing.routeToShow(game)?.path).toEqual(shown);
    }
  });

  test('or waits, where a partner’s leash forbids the turn', () => {
    const shaft = Array(40).fill('### ###');
    const rows = ['#######', '###P###', ...shaft, '#     #', '###.###', '#######'];
    const maze = parseHmaze(mazeFile(rows));
    const [game, pointing] = [gameIn(maze, { roles: ['hero', 'hero'] }), new Pointing()];
    putOn(game.heroes[0], maze, 42 * maze.width + 1);
    pointing.click(game, 43 * maze.width + 3);
    expect(strays(game, pointing, seconds(1))).toEqual([]);
    expect(heroOf(game)).toMatchObject({ x: 30, y: 420 });
  });
});
