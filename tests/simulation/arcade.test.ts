import { describe, expect, test } from 'vitest';
import {
  FRIGHT_COLOURS,
  GHOST_COLOURS,
  PLAYER_COLOURS,
  WISP_COLOURS,
} from '../../renderer/art/cast';
import { paletteOf, placeOfTheme, themeOf } from '../../renderer/art/themes';
import { checkMaze } from '../../renderer/maze/check';
import {
  ARCADE_MAZES,
  arcadePlan,
  keeperOf,
  objectiveOf,
} from '../../renderer/modes/arcade/nights';
import { DIFFICULTIES } from '../../renderer/rules/tuning';
import { bundled } from '../bench/bundled';
import { hallowmaze, jsonLines } from '../cli/hallowmaze';
import { LONG } from '../support/long';

const [{ safeTilesOf }, { playCarelessly, canStillBeWon }] = await Promise.all(
  ['safe-tiles', 'arcade-invariants'].map((name) => bundled(`tests/simulation/${name}.ts`)),
);
const simulate = (options) =>
  jsonLines(hallowmaze('.', 'simulate', '--json', '--seed', '1', ...options.split(' ')));

const NIGHTS = ARCADE_MAZES.map((_, i) => i + 1);

test('October is five places of six nights, each ending with its keeper, and then All Hallows', () => {
  const places = ['graveyard', 'patch', 'manor', 'marsh', 'catacombs'];
  expect(ARCADE_MAZES.map((maze) => placeOfTheme(themeOf(maze)))).toEqual([
    ...places.flatMap((place) => Array(6).fill(place)),
    'hallows',
  ]);
  expect(NIGHTS.filter(keeperOf)).toEqual([6, 12, 18, 24, 30, 31]);
});

test('no two nights running have the same theme, or ask for the same thing', () => {
  const repeats = (of) => NIGHTS.slice(1).filter((night) => of(night) === of(night - 1));
  expect(repeats((night) => ARCADE_MAZES[night - 1].theme)).toEqual([]);
  expect(repeats((night) => objectiveOf(night) ?? keeperOf(night))).toEqual([]);
});

const channels = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
const apart = (a, b) => Math.hypot(...channels(a).map((value, i) => value - channels(b)[i]));
const MOVERS = [GHOST_COLOURS, FRIGHT_COLOURS, WISP_COLOURS, PLAYER_COLOURS].flatMap(Object.values);

describe.each(ARCADE_MAZES.map((maze, i) => [maze.name, maze, i + 1]))('%s', (_, maze, night) => {
  test('is valid, so that no door or current traps a hero', () => {
    expect(checkMaze(maze)).toEqual([]);
  });

  test('has walls and floor of no colour that anything moving has', () => {
    const { line, wall, floor } = paletteOf(maze.theme, false);
    const clashes = MOVERS.filter((mover) =>
      [line, wall, floor].some((it) => apart(it, mover) < 70),
    );
    expect(clashes).toEqual([]);
  });

  test.each(DIFFICULTIES)('has no safe tile on %s, corn included', LONG, (difficulty) => {
    expect(safeTilesOf(arcadePlan(night, difficulty))).toEqual([]);
  });

  test('can be won by one to four, whatever they have thrown away first', LONG, () => {
    const parties = [1, 2, 3, 4];
    expect(parties.filter((players) => canStillBeWon(night, night + players, players))).toEqual(
      parties,
    );
  });
});

test('no wisp is ever lost, doubled or off the lanes, and no ghost is trapped', LONG, () => {
  const seen = ARCADE_MAZES.flatMap((_, i) =>
    [1, 2].flatMap((seed) => playCarelessly(i + 1, seed, 3000)),
  );
  expect(seen).toEqual(
    expect.arrayContaining([
      'wisps-stolen',
      'wisp-regained',
      'wisp-slipped',
      'hero-caught',
      'hero-arrived',
      'passage-taken',
      'door-pushed',
      'hand-grabbed',
      'hero-waded',
      'keeper-enraged',
      'block-snuffed',
      'wisp-pocketed',
      'captives-freed',
      'elder-scared',
      'gloom-recoiled',
    ]),
  );
});

test('a regular player clears the first night, and a list seats one pilot each', () => {
  expect(simulate('--night 1 --player regular --games 5').map(({ outcome }) => outcome)).toEqual(
    Array(5).fill('won'),
  );
  const [{ scores, score, night, deaths }] = simulate('--night 5 --player expert,still,novice');
  expect([night, scores.length, scores[0] + scores[1] + scores[2]]).toEqual([5, 3, score]);
  expect(deaths).toBeGreaterThan(0);
});

test('the bot wins the whole of October on Gentle', LONG, () => {
  expect(simulate('--difficulty gentle')).toMatchObject([{ outcome: 'won', night: 31 }]);
});

test.each(['--night 32', '--player regular,nobody', '--player bot,bot,bot,bot,bot'])(
  '%s is bad usage',
  (options) => {
    expect(hallowmaze('.', 'simulate', '--seed', '1', ...options.split(' ')).status).toBe(2);
  },
);
