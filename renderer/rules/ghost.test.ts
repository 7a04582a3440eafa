import { describe, expect, test } from 'vitest';
import { ALWAYS_CHASE, gameIn, ghostOf, heroOf, hold, until } from '../../tests/support/games';
import { DIRECTION_NAMES, DOWN, LEFT, RIGHT, UP } from '../maze/direction';
import { greedyWay } from './greedy';
import { snapshotOf } from './snapshot';
import { STARTING_LIVES } from './tuning';
import { seconds } from './units';

const CRYPT = `
  #################
  #.......o.......#
  #.######-######.#
  #.###G G G G###.#
  #.#############.#
  #......oP.......#
  #################`;

const modes = (game) => snapshotOf(game).ghosts.map(({ mode }) => mode);
const makeSafe = (game) => (game.heroes[0].safeUntil = Infinity);

describe('the axis-greedy rule', () => {
  const ALL = [UP, LEFT, DOWN, RIGHT];
  test.each([
    ['the longer axis', { x: 30, y: -50 }, ALL, 'up'],
    ['the horizontal on a tie', { x: 30, y: -30 }, ALL, 'right'],
    ['the other axis when that is shut', { x: 30, y: -50 }, [LEFT, DOWN, RIGHT], 'right'],
    ['what is open when both are shut', { x: 30, y: -50 }, [DOWN], 'down'],
    ['no side turning towards a target dead ahead', { x: 0, y: -50 }, [LEFT, RIGHT], 'left'],
  ])('takes %s', (_, target, ways, expected) => {
    expect(DIRECTION_NAMES[greedyWay({ x: 0, y: 0, dir: LEFT }, target, ways)]).toBe(expected);
  });
});

test('each personality has its own target', () => {
  const game = gameIn(CRYPT, { tuning: ALWAYS_CHASE });
  hold(game, null, 2);
  for (const ghost of game.ghosts) Object.assign(ghost, { state: 'roaming', x: 10, y: 10 });
  const targets = () => snapshotOf(game).ghosts.map(({ target }) => target);
  expect(targets()).toEqual([
    { x: 80, y: 50 },
    { x: 40, y: 50 },
    { x: 150, y: 90 },
    { x: 80, y: 50 },
  ]);
  game.ghosts[3].x = 11;
  expect(targets()[3]).toEqual({ x: 0, y: 60 });
});

test('frightened, normal and eaten ghosts move at ½, 1 and 2 times the ghost speed', () => {
  const stepsInASecond = (change) => {
    const game = gameIn(`#G${' '.repeat(40)}P.#`);
    until(game, () => game.ghosts[0].x >= 200 && game.ghosts[0].x % 10 === 5);
    Object.assign(game.ghosts[0], change);
    const before = ghostOf(game).x;
    hold(game, null, seconds(1));
    return Math.abs(ghostOf(game).x - before);
  };
  expect(stepsInASecond({ frightened: true })).toBe(35);
  expect(stepsInASecond({})).toBe(70);
  expect(stepsInASecond({ state: 'eyes', dir: LEFT })).toBe(140);
});

test('a ghost goes at half speed in a tunnel', () => {
  const game = gameIn('.  G      P      .');
  Object.assign(game.ghosts[0], { state: 'roaming', dir: LEFT, effort: 1 });
  hold(game, null, seconds(1));
  expect(ghostOf(game).x).toBe(180 + 30 - 35);
});

test('the first ghost hurries near the end', () => {
  const distanceWith = (sweetsLeft) => {
    const game = gameIn(`#G${' '.repeat(20)}P${'.'.repeat(20)}#`);
    game.sweetsLeft = sweetsLeft;
    hold(game, null, seconds(1));
    return ghostOf(game).x - 10;
  };
  expect([distanceWith(3), distanceWith(2)]).toEqual([70, 74]);
});

test('scatter and chase alternate, and each change turns the ghost round', () => {
  const game = gameIn(CRYPT);
  makeSafe(game);
  const changes = [];
  while (game.clock < seconds(120)) {
    const before = { ...game.ghosts[0], mode: ghostOf(game).mode };
    hold(game, null, 1);
    const { mode } = ghostOf(game);
    if (mode === before.mode || before.mode === 'crypt') continue;
    changes.push([mode, game.clock / 60]);
    expect(game.ghosts[0].dir).not.toBe(before.dir);
  }
  expect(changes).toEqual([
    ['chase', 7],
    ['scatter', 27],
    ['chase', 34],
    ['scatter', 54],
    ['chase', 59],
    ['scatter', 79],
    ['chase', 84],
  ]);
});

test('a ghost circling a block breaks out and finds the hero', () => {
  const game = gameIn(
    `
    #########
    #.......#
    #.#####.#
    #.#...#.#
    #.#.#...#
    #.#.G.#.#
    #.#####.#
    #.#.P.#.#
    #.#.###.#
    #...#####
    #########`,
    { tuning: ALWAYS_CHASE },
  );
  expect(until(game, () => game.phase === 'death')).toBeLessThan(seconds(60));
});

describe('the crypt', () => {
  test('lets out one ghost at once, and another after each four idle seconds', () => {
    const game = gameIn(CRYPT);
    makeSafe(game);
    const released = [];
    while (game.clock < seconds(20)) {
      if (hold(game, null, 1).some(({ type }) => type === 'ghost-released'))
        released.push(game.clock);
    }
    expect(released).toEqual([1, 241, 481, 721]);
    expect(modes(game)).not.toContain('crypt');
  });

  test('lets ghosts out as sweets are eaten', () => {
    const game = gameIn(CRYPT, { tuning: { sweetsPerRelease: 3 } });
    const events = hold(game, 'right', seconds(0.9)).map(({ type }) => type);
    expect(events.filter((type) => type !== 'bat-appeared').join(' ')).toBe(
      `ghost-released${' sweet-eaten sweet-eaten sweet-eaten ghost-released'.repeat(2)}`,
    );
  });

  test('a walled-in ghost stays put and holds up nobody', () => {
    const game = gameIn('#G#G      P.#');
    hold(game, null, 10);
    expect(modes(game)).toEqual(['crypt', 'scatter']);
  });
});

describe('a pumpkin', () => {
  test('frightens the ghosts in the crypt too', () => {
    const game = gameIn(CRYPT);
    until(game, () => game.score === 50, 'left');
    expect(game.ghosts.map(({ frightened }) => frightened)).toEqual([true, true, true, true]);
    expect(modes(game)).toEqual(['crypt', 'crypt', 'crypt', 'crypt']);
    until(game, () => ghostOf(game).mode !== 'crypt');
    expect(ghostOf(game).mode).toBe('frightened');
  });

  test('turns a ghost round, and wears off after a warning', () => {
    const game = gameIn(`#.#oP${' '.repeat(60)}G#`);
    until(game, () => game.score === 50, 'left');
    expect(ghostOf(game)).toMatchObject({ mode: 'frightened', dir: 'right', target: null });
    const warnings = hold(game, null, seconds(6) - 1).filter(
      ({ type }) => type === 'fright-ending',
    );
    expect(warnings).toHaveLength(1);
    expect(ghostOf(game).mode).toBe('frightened');
    hold(game, null, 1);
    expect(ghostOf(game).mode).toBe('scatter');
  });

  test('makes ghosts worth 200, 400, 800 and 1600, each with a freeze', () => {
    const game = gameIn('#.#Po  G  G  G  G#', { tuning: { ghostSpeed: 2, sweetsPerRelease: 99 } });
    for (const points of [200, 400, 800, 1600]) {
      const before = Math.max(game.score, 50);
      until(game, () => game.phase === 'bite', 'right');
      expect(game.score - before).toBe(points);
      const frozen = [heroOf(game), game.clock];
      until(game, () => game.phase === 'playing', 'right');
      expect([heroOf(game), game.clock]).toEqual(frozen);
    }
  });
});

describe('an eaten ghost', () => {
  function justBitten(frightTicks) {
    const game = gameIn(CRYPT, { tuning: { frightTicks } });
    Object.assign(game.ghosts[0], { state: 'roaming', x: 55, y: 50, dir: LEFT, effort: 1 });
    until(game, () => game.phase === 'bite', 'left');
    until(game, () => game.phase === 'playing');
    makeSafe(game);
    return game;
  }

  test('stays eyes until home, though the fright ends on the way', () => {
    const game = justBitten(seconds(0.6));
    until(game, () => ghostOf(game).mode !== 'eyes');
    expect(game.clock).toBeGreaterThan(game.frightEndsAt);
    expect(ghostOf(game)).toMatchObject({ mode: 'crypt', y: 30 });
  });

  test('revives and comes out, no longer frightened', () => {
    const game = justBitten(seconds(30));
    until(game, () => !['eyes', 'crypt'].includes(ghostOf(game).mode), 'down');
    expect(game.clock).toBeLessThan(game.frightEndsAt);
    expect(ghostOf(game)).toMatchObject({ mode: 'scatter', x: 80, y: 10 });
  });

  test('does not catch the hero who bit it on its own doorstep', () => {
    const game = gameIn('#.#Po  G        #', { tuning: { ghostSpeed: 2 } });
    until(game, () => game.phase === 'bite', 'right');
    hold(game, 'right', seconds(2));
    expect(game.lives).toBe(STARTING_LIVES);
  });
});

test('a ghost with a start of its own takes no turn among the usual kinds, and leads nobody', () => {
  const game = gameIn('#S#G#G#G#P.w#', { tuning: { ...ALWAYS_CHASE, ghostSpeed: 0 } });
  expect(game.ghosts.map(({ kind }) => kind)).toEqual(['snip', 'grim', 'wail', 'hex']);
  game.ghosts[3].state = 'roaming';
  hold(game, null, 1);
  expect(ghostOf(game, 3).target).toEqual({ x: 150, y: 0 });
});
