import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openReplay, sealReplay } from '../../tests/support/forgeries';
import { record, recordBot, setupOf } from '../../tests/support/recordings';
import { FileError } from '../formats/file-error';
import { LEFT, UP } from '../maze/direction';
import { LIMITS } from '../maze/maze';
import { seconds } from '../rules/units';
import { formatReplay, parseReplay } from './replay-file';
import { verify } from './verify';

const NIGHT = formatReplay(recordBot({}, seconds(45)).recording);
const HARVEST = formatReplay(recordBot({ mode: 'harvest' }, seconds(30)).recording);
const released = (name) => readFileSync(`tests/released/1/replays/${name}.hreplay`);

function forged(bytes, forge) {
  const replay = openReplay(bytes);
  forge(replay.body);
  return sealReplay(replay);
}

function refusalOf(bytes) {
  try {
    parseReplay(bytes);
  } catch (error) {
    if (error instanceof FileError) return { key: error.problem.key, ...error.problem.values };
    throw error;
  }
}

/** An open room, with ghosts walled into its corner. */
function room(side, ghosts = 0) {
  const tiles = ('G'.repeat(ghosts) + '#'.repeat(2 * side) + 'P').padEnd(side * (side - 1), '.');
  const size = { width: side, height: side };
  return { name: 'Room', ...size, tiles: tiles + '#'.repeat(side), heights: '0'.repeat(side ** 2) };
}

describe.each([
  ['today', NIGHT],
  ['version 1', released('own-maze')],
])('a replay of %s', (version, bytes) => {
  test.each([
    ['jsonTooLong', 2_200_000, `[${'0,'.repeat(3e6)}0]`],
    ['jsonTooDeep', 128, `${'['.repeat(1e5)}${']'.repeat(1e5)}`],
    ['jsonTooManyParts', 1_000_000, `[${'{},'.repeat(1e6)}0]`],
    ['jsonTooManyFields', 4_000_000, `[${Array(5).fill(`{${'"":0,'.repeat(9e5)}"":0}`)}]`],
  ])('is refused as %s before it is parsed', (cause, limit, waits) => {
    const { header } = openReplay(bytes);
    const body = `{"waits":${waits}, and no JSON after that`;
    expect(refusalOf(sealReplay({ header, body }))).toEqual({ key: `problem.${cause}`, limit });
  });

  test('has no more waits than ticks', () => {
    const spoilt = forged(bytes, (body) => (body.waits = Array(1e6).fill(0)));
    const limit = openReplay(bytes).header.ticks;
    expect(refusalOf(spoilt)).toEqual({ key: 'problem.tooManyItems', field: 'waits', limit });
  });

  test('with a million bad waits has one fault', () => {
    const spoilt = forged(bytes, (body) => {
      body.states.at(-1).tick = 1e6;
      body.waits = Array(1e6).fill(-1);
    });
    expect(refusalOf(spoilt)).toEqual({ key: 'problem.badField', field: 'waits.0' });
  });

  test('with too many states is told the limit', () => {
    const spoilt = forged(bytes, (body) => (body.states = Array(10_001).fill(0)));
    expect(refusalOf(spoilt)).toEqual({
      key: 'problem.tooManyItems',
      field: 'states',
      limit: 10_000,
    });
  });

  test('with many huge mazes is refused before any is checked', () => {
    const rows = { tiles: Array(512).fill('#'.repeat(512)), heights: null };
    const huge = version === 'today' ? { ...room(512), tiles: rows.tiles.join('') } : rows;
    const spoilt = forged(bytes, (body) => {
      const [plan] = body.plans;
      body.plans = Array(12).fill({ ...plan, maze: { ...plan.maze, ...huge } });
    });
    expect(refusalOf(spoilt)).toEqual({ key: 'problem.replayTooManyTiles', limit: 2_500_000 });
  });

  test('cannot claim hours between two states', () => {
    const spoilt = forged(bytes, ({ states }) => (states.at(-1).tick = seconds(36_000)));
    expect(refusalOf(spoilt)).toEqual({ key: 'problem.replayGap', limit: seconds(20) });
  });

  test.each([
    [
      'states.0.mechanics.bat.bat.x',
      ({ states }) => ((version === 'today' ? states[0].mechanics.bat : states[0]).bat = {}),
    ],
    ['plans.0.tuning.hasteSpeed', ({ plans }) => (plans[0].tuning.hasteSpeed = 1e15)],
  ])('has a fault in %s named', (field, forge) => {
    expect(refusalOf(forged(bytes, forge))).toEqual({ key: 'problem.badField', field });
  });
});

test('brackets and quotes in a name are not taken for nesting', () => {
  const maze = { ...room(9), name: '\\', author: `"${'['.repeat(90)}` };
  const { recording } = record(setupOf({ maze }), 0, () => []);
  expect(parseReplay(formatReplay(recording)).setup.maze).toEqual(maze);
});

test('a prelude counts towards the limits', () => {
  const spoilt = forged(NIGHT, (body) => {
    body.plans = Array(5).fill({ ...body.plans[0], maze: room(512) });
    body.prelude = { ...body };
  });
  expect(refusalOf(spoilt).key).toBe('problem.replayTooManyTiles');
});

test('the nights come in order', () => {
  const spoilt = forged(NIGHT, ({ states }) => (states[1].night = 2));
  expect(refusalOf(spoilt).key).toBe('problem.replayAltered');
});

test('a forgery of hours with a thousand ghosts is given up soon after it strays', () => {
  const { recording } = record(setupOf({ maze: room(40, 1000) }), 0, () => []);
  const spoilt = forged(formatReplay(recording), (body) => {
    body.states = Array.from({ length: 30 }, (_, i) => ({ ...body.states[0], tick: i * 14_400 }));
  });
  const { game, isExact, doubt } = verify(parseReplay(spoilt));
  expect([isExact, doubt.key]).toEqual([false, 'problem.replayDiffers']);
  expect(game.tick).toBeLessThan(2 * 14_400);
});

test('a forgery of a usual length is still told its real score', () => {
  const spoilt = forged(NIGHT, ({ states }) => states.forEach((it) => (it.score = 999_999)));
  expect(verify(parseReplay(spoilt)).game.score).toBe(parseReplay(NIGHT).states.at(-1).score);
});

test('an honest game in the largest maze, with the most ghosts, is vouched for', () => {
  const setup = setupOf({ maze: room(LIMITS.side, LIMITS.ghosts) });
  const { recording } = record(setup, seconds(30), () => [{ dir: LEFT }]);
  expect(verify(parseReplay(formatReplay(recording))).doubt).toBeNull();
});

test('a maze with a huge name is played under a shorter one', () => {
  const maze = { ...room(9), name: 'n'.repeat(2e6), author: 'a'.repeat(2e6) };
  const recording = parseReplay(formatReplay(record(setupOf({ maze }), 9, () => []).recording));
  const [name, author] = ['n', 'a'].map((letter) => letter.repeat(LIMITS.nameLength));
  expect(recording.setup.maze).toMatchObject({ name, author });
  expect(verify(recording).doubt).toBeNull();
});

describe('Harvest refuses', () => {
  const paid = { sweets: 0, water: 0, gas: 0, ore: 0 };
  const well = { kind: 'water-surface', tile: 101, paid, progress: 0, held: 0, hauntedBy: null };
  test.each([
    ['a way off the land', 'land', (_, { maze }) => (maze.tiles = ` ${maze.tiles.slice(1)}`)],
    ['a crypt on its edge', 'land', (_, { crypts }) => (crypts[0] = 9999)],
    ['a well on land not probed', 'buildings', ({ buildings }) => buildings.push(well)],
    ['both upgrades of a pair', 'upgrades', ({ upgrades }) => upgrades.push('wings', 'baskets')],
    [
      'a rift in the edge',
      'raid',
      (state) => (state.raid = { rifts: [{ tile: 0, target: 101 }], strikesAt: 0, losses: 0 }),
    ],
    [
      'a finale with no beacon',
      'finale',
      (state) => (state.finale = { blaze: 0, embers: [], nextWaveAt: 0 }),
    ],
    [
      'a courier stolen by no ghost',
      'couriers',
      ({ couriers }) =>
        couriers.push({ from: 101, to: 101, leftAt: 0, landsAt: 1, load: null, thief: 999 }),
    ],
    ['a hero who stands between parcels', 'actors', ({ heroes }) => (heroes[0].x += 3)],
    [
      'a ghost on its way into the edge',
      'actors',
      ({ ghosts }) =>
        Object.assign(ghosts[0], { state: 'roaming', x: 10, y: 5, dir: UP, effort: 1 }),
    ],
  ])('%s', (_, field, forge) => {
    const spoilt = forged(HARVEST, ({ states, plans }) => forge(states[0], plans[0]));
    expect(refusalOf(spoilt)).toEqual({ key: 'problem.badField', field: `states.0.${field}` });
  });

  test('work that there is not', () => {
    const spoilt = forged(released('harvest-unfinished'), ({ commands }) => {
      commands[0][0] = { work: 'castle' };
    });
    expect(refusalOf(spoilt)).toEqual({ key: 'problem.badField', field: 'commands.0.0.action' });
  });
});
