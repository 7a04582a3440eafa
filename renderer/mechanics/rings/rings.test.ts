import { describe, expect, test } from 'vitest';
import { ALWAYS_CHASE, hold, until } from '../../../tests/support/games';
import {
  giveWisps,
  ledBy,
  litIn,
  nudge,
  ofType,
  ringGameIn,
  standGhost,
  walk,
} from '../../../tests/support/rings';
import { wispFaultIn } from '../../../tests/support/wisps';
import { DOWN, LEFT, RIGHT, UP } from '../../maze/direction';
import { TILE } from '../../maze/maze';
import { NIGHTS_ENGINE } from '../../modes/nights-mode';
import { SPECIAL } from '../../rules/command';
import { changeTiles } from '../../rules/tile-changes';
import { seconds } from '../../rules/units';
import { WISP_DASH } from '../wisp-dash/wisp-dash';
import { WISPS } from '../wisps/wisps';
import { lapsOf, restOf } from './laps';
import { RINGS } from './rings';

/** Three blocks with rims of 12, and a road beyond them. The ghosts are walled in until they are stood out. */
const YARD = `
  ###############################
  #P                           .#
  # ## ## ## ####################
  # ## ## ## ####################
  #         o##############G#G###
  ###############################`;
const ROUND_FIRST = 'r3 d3 l3 u3';
const { points: POINTS, multiples, respiteTicks } = RINGS.usual;
const WORTH = 12 * POINTS;

const yard = (wisps, more = {}) =>
  ringGameIn(YARD, { lines: [wisps], tuning: { ghostSpeed: 0 }, ...more });
/** Without its pumpkin. */
const bareYard = (wisps) => yardOf(YARD.replace('o', ' '), wisps);
const yardOf = (maze, ...lines) => ringGameIn(maze, { lines, tuning: { ghostSpeed: 0 } });
const ringsOn = (game, way, seat = 0) => ofType(walk(game, way, seat), 'ring-closed');
const chainOf = (game) => NIGHTS_ENGINE.snapshot(game).chain;
const tileOf = (game, x, y) => y * game.board.maze.width + x;

/** Goes that way until the hero is so many steps from where it was. */
function edge(game, dir, steps) {
  const [hero] = game.heroes;
  const { x, y } = hero;
  while (Math.abs(hero.x - x) + Math.abs(hero.y - y) < steps) nudge(game, dir);
}

function settle(game) {
  while (game.heroes[0].effort > 0) nudge(game);
}

describe('closing', () => {
  test.each([
    [10, [0]],
    [9, []],
  ])('round a rim of 12, a line of %i hallows %j', (wisps, lit) => {
    const game = yard(wisps);
    walk(game, ROUND_FIRST);
    expect(litIn(game)).toEqual(lit);
  });

  test('a late turn at every corner costs nothing', () => {
    const game = ringGameIn(
      `
      ##########
      ### ## ###
      ##  P   ##
      ### ## ###
      ### ## ###
      ##      .#
      ### ## ###
      ##########`,
      { lines: [10], tuning: { heroSpeed: 600 } },
    );
    const [hero] = game.heroes;
    for (const [dir, isPast] of [
      [RIGHT, () => hero.x >= 63],
      [DOWN, () => hero.y >= 53],
      [LEFT, () => hero.x <= 27],
      [UP, () => hero.y <= 17],
      [RIGHT, () => hero.x >= 40],
    ])
      for (let ticks = 0; !isPast() && ticks < 200; ticks++) nudge(game, dir);
    expect([hero.y, litIn(game)]).toEqual([20, [0]]);
  });

  test('a turn that is missed and gone back for costs only the line that it takes', () => {
    const game = yard(11);
    walk(game, 'r3');
    edge(game, RIGHT, 5);
    edge(game, LEFT, 1);
    settle(game);
    expect(ringsOn(game, 'd3 l3 u3')).toHaveLength(1);
  });

  test('dithering between two tiles does not use up a line that is seen to reach', () => {
    const game = yard(14);
    walk(game, 'r');
    edge(game, RIGHT, 5);
    for (let i = 0; i < 12; i++) edge(game, i % 2 ? RIGHT : LEFT, 1);
    settle(game);
    expect(ringsOn(game, 'r d3 l3 u3')).toHaveLength(1);
  });

  test('a line that has bunched up behind a dithering hero closes nothing', () => {
    const game = yard(10);
    walk(game, 'r3 d3 l2');
    edge(game, LEFT, 1);
    for (let i = 0; i < 60; i++) edge(game, i % 2 ? LEFT : RIGHT, 2);
    settle(game);
    walk(game, `${game.heroes[0].x === 20 ? 'l ' : ''}u3`);
    expect([game.heroes[0].x, game.heroes[0].y, litIn(game)]).toEqual([10, 10, []]);
  });

  test('turning back is no ring', () => {
    expect(ringsOn(yard(40), 'r3 d3 l3 u2 d2 r3 u3 l3')).toEqual([]);
  });

  test.each([
    ['tunnel', '  P     ', 'r8 r8'],
    ['passage', '#1P   1#', 'r4 r5'],
  ])('nor is a lap through a %s', (_, row, way) => {
    const game = yardOf(['########', row, '## ## ##', '##   .##', '########'].join('\n'), 30);
    expect(ringsOn(game, way)).toEqual([]);
    expect(NIGHTS_ENGINE.snapshot(game)).toMatchObject({ blocks: 1, hallowed: 0 });
  });

  test('wisps that join at once have to string out before they can close one', () => {
    const game = yard(1);
    walk(game, 'r3 d3 l3 u2');
    giveWisps(game, 20);
    expect(ringsOn(game, 'u')).toEqual([]);
    expect(ringsOn(game, ROUND_FIRST)).toHaveLength(1);
  });

  test('a ring round lit blocks does nothing', () => {
    const game = yard(10);
    walk(game, ROUND_FIRST);
    const before = [game.score, ledBy(game), chainOf(game)];
    const ghost = standGhost(game, [6, 1]);
    expect(ringsOn(game, `${ROUND_FIRST} ${ROUND_FIRST}`)).toEqual([]);
    expect([game.score, ledBy(game), chainOf(game), ghost.state]).toEqual([...before, 'roaming']);
  });

  test('a line of 44 that dashes through a ghost is not robbed by it', () => {
    const wall = '#'.repeat(200);
    const game = ringGameIn([wall, `#P${' '.repeat(125)}G${' '.repeat(70)}.#`, wall].join('\n'), {
      lines: [48],
      tuning: ALWAYS_CHASE,
    });
    const [[hero], [ghost]] = [game.heroes, game.ghosts];
    until(game, () => ghost.x - hero.x < 20, 'right');
    NIGHTS_ENGINE.advance(game, [{ dir: RIGHT, action: SPECIAL }]);
    const isPast = () =>
      WISPS.of(game).state.wisps.every(({ x, state }) => state !== 'following' || x > ghost.x + 20);
    expect(until(game, isPast, 'right')).toBeGreaterThan(WISP_DASH.usual.guardsTicks);
    expect([ledBy(game), hero.caughtAt, wispFaultIn(game)]).toEqual([44, null, undefined]);
  });
});

describe('a ring', () => {
  test('keeps its line, frees a sleeper for every four tiles of rim, and shows in the snapshot', () => {
    const game = yard(10);
    expect(NIGHTS_ENGINE.snapshot(game)).toMatchObject({ blocks: 3, hallowed: 0, chain: 0 });
    expect(ringsOn(game, ROUND_FIRST)).toMatchObject([{ at: { x: 10, y: 10 }, points: WORTH }]);
    expect([ledBy(game), game.score, wispFaultIn(game)]).toEqual([13, WORTH, undefined]);
    expect(NIGHTS_ENGINE.snapshot(game)).toMatchObject({ blocks: 3, hallowed: 1, chain: 1 });
  });

  test.each([
    [2, 'r6 d3 l6 u3', false],
    [3, 'r9 d3 l9 u3', true],
  ])('round %i blocks is one link, and worth much more', (blocks, way, stopsTime) => {
    const game = bareYard(22);
    expect(ringsOn(game, way)).toMatchObject([
      { blocks: { length: blocks }, links: 1, points: blocks * WORTH * multiples[blocks - 1] },
    ]);
    expect([ledBy(game), game.surgeEndsAt > 0]).toEqual([22 + 3 * blocks, stopsTime]);
  });

  test('is shared by two heroes whose lines close it between them', () => {
    const game = yardOf(
      `
      #######
      #P   .#
      # ## ##
      # ## ##
      #   P##
      #######`,
      4,
      4,
    );
    walk(game, 'r3 d3');
    expect(ringsOn(game, 'l3 u3', 1)).toMatchObject([{ seat: 1, partners: [0], points: WORTH }]);
    expect(game.players.slice(0, 2).map(({ score }) => score)).toEqual([WORTH / 2, WORTH / 2]);
    expect(RINGS.of(game).state.chains.map(({ links }) => links)).toEqual([1, 1, 0, 0]);
    expect(ledBy(game, 0) + ledBy(game, 1)).toBe(11);
  });

  test('is not shared by a hero who is caught as it closes', () => {
    const game = yardOf(YARD.replace('#P ', '#PP'), 10, 4);
    walk(game, 'r2 d2', 1);
    walk(game, 'r3 d3 l3 u2');
    edge(game, UP, 5);
    game.heroes[1].caughtAt = game.tick;
    expect(ofType(nudge(game), 'ring-closed')).toMatchObject([{ seat: 0, partners: [] }]);
    expect(ledBy(game)).toBe(13);
  });

  test('leaves a block lit, and paid for, when it changes shape', () => {
    const game = yard(10);
    walk(game, ROUND_FIRST);
    changeTiles(game, new Map([[tileOf(game, 2, 2), TILE.floor]]));
    expect([litIn(game), ringsOn(game, ROUND_FIRST)]).toEqual([[0], []]);
  });
});

describe('the flash', () => {
  const COURT = `
    #####################
    #P                 .#
    # ############# #####
    # ############# #####
    # ############# #####
    # ######G###### #####
    # ############# #####
    # ############# #####
    # ############# #####
    #               ###G#
    #####################`;

  test.each([
    ['near', 6, 'eyes'],
    ['out of reach', 7, 'roaming'],
  ])('on a ghost that is %s', (_, x, state) => {
    const game = yard(10);
    standGhost(game, [x, 1]);
    expect(ringsOn(game, ROUND_FIRST)).toMatchObject([{ bites: Number(state === 'eyes') }]);
    expect(game.ghosts[0].state === 'roaming').toBe(state === 'roaming');
  });

  test.each([
    ['bites a ghost inside, however far from the line', 1],
    ['spares one in the crypt', 0],
  ])('%s', (_, bites) => {
    const flash = { least: 0, perTile: 0, most: 0 };
    const game = ringGameIn(COURT, {
      lines: [42],
      tuning: { ghostSpeed: 0 },
      mechanics: RINGS.listed({ flash }),
    });
    if (bites) standGhost(game, [8, 5]);
    expect(ringsOn(game, 'r14 d8 l14 u8')).toMatchObject([{ bites }]);
  });

  test('wins back what a thief has taken', () => {
    const game = yard(14);
    walk(game, 'r14');
    standGhost(game, [3, 1]);
    hold(game, null, 1);
    const stolen = 14 - ledBy(game);
    expect(stolen).toBeGreaterThan(0);
    standGhost(game, [20, 1]);
    walk(game, 'l11');
    standGhost(game, [9, 4]);
    const events = walk(game, 'd3 r3 u3 l3');
    expect(ofType(events, 'wisp-regained')).toHaveLength(stolen);
    expect([ledBy(game), wispFaultIn(game)]).toEqual([17, undefined]);
  });
});

describe('a hallowed rim', () => {
  /** The first block is lit, and 13 wisps lie behind a hero who has gone on so far along the top. */
  function pastLight(tiles) {
    const game = yard(10);
    walk(game, `${ROUND_FIRST} r${tiles}`);
    return game;
  }

  test('is no place to rob a line', () => {
    const game = pastLight(8);
    standGhost(game, [3, 1]);
    expect(ofType(hold(game, null, seconds(2)), 'wisps-stolen')).toEqual([]);
    expect([ledBy(game), chainOf(game)]).toEqual([13, 1]);
  });

  test('keeps its wisps when the line is cut ahead of them, and they close up past the thief', () => {
    const game = pastLight(8);
    standGhost(game, [6, 1]);
    const events = hold(game, null, respiteTicks + seconds(2));
    expect(ofType(events, 'wisps-stolen')).toMatchObject([{ count: 3 }]);
    expect([ledBy(game), wispFaultIn(game)]).toEqual([10, undefined]);
  });

  test('does not save the hero', () => {
    const game = pastLight(1);
    standGhost(game, [3, 1]);
    expect(ofType(walk(game, 'r'), 'hero-caught')).toHaveLength(1);
  });
});

test('after a theft the line is safe from a second ghost, for a while', () => {
  const game = yard(10);
  walk(game, 'r20');
  standGhost(game, [13, 1]);
  hold(game, null, 1);
  standGhost(game, [1, 4]);
  const led = ledBy(game);
  standGhost(game, [18, 1], 1);
  hold(game, null, respiteTicks - 5);
  expect([led < 10, ledBy(game)]).toEqual([true, led]);
  standGhost(game, [28, 1], 1);
  hold(game, null, 10);
  standGhost(game, [18, 1], 1);
  hold(game, null, 1);
  expect(ledBy(game)).toBeLessThan(led);
});

describe('the chain', () => {
  const OWED = WORTH + 2 * WORTH;

  /** Two links, with the hero at the second block's top left. */
  function chained() {
    const game = yard(10);
    const rings = ringsOn(game, `${ROUND_FIRST} r6 d3 l3 u3`);
    return { game, rings };
  }

  test('multiplies each ring by its links, up to a limit', () => {
    expect(chained().rings.map(({ points }) => points)).toEqual([WORTH, 2 * WORTH]);
    const game = yard(10, { mechanics: RINGS.listed({ mostLinks: 1 }) });
    expect(ringsOn(game, `${ROUND_FIRST} r6 d3 l3 u3`)).toMatchObject([
      {},
      { links: 2, points: WORTH },
    ]);
  });

  test.each([
    ['wisps-stolen', 12],
    ['hero-caught', 18],
  ])('is broken by %s, and pays nothing more', (cause, x) => {
    const { game } = chained();
    walk(game, 'r14');
    const { score } = game;
    standGhost(game, [x, 1]);
    const events = hold(game, null, seconds(1));
    expect(ofType(events, cause)).toHaveLength(1);
    expect(events.filter(({ type }) => type.startsWith('chain-'))).toMatchObject([
      { type: 'chain-broken', links: 2, points: OWED },
    ]);
    expect([chainOf(game), game.score]).toEqual([0, score]);
  });

  test.each([
    ['a pumpkin', 'r6 d3'],
    ['the night’s end', 'r25'],
  ])('is paid by %s, once', (_, way) => {
    const { game } = chained();
    const { score } = game;
    const events = [...walk(game, way), ...hold(game, null, seconds(5))];
    expect(ofType(events, 'chain-paid')).toMatchObject([{ links: 2, points: OWED }]);
    const [{ points: saved }] = ofType(events, 'save-ended');
    // What is left over is for the pumpkin or the last sweet.
    expect(Math.floor((game.score - score - saved) / OWED)).toBe(1);
    expect(chainOf(game)).toBe(0);
  });

  test('is not left for whoever takes the seat next', () => {
    const game = yardOf(YARD, 0, 10);
    walk(game, ROUND_FIRST, 1);
    expect(chainOf(game)).toBe(1);
    NIGHTS_ENGINE.advance(game, [{}, { leave: true }]);
    NIGHTS_ENGINE.advance(game, [{}, { join: 'hero' }]);
    expect([game.heroes.length, chainOf(game), ledBy(game, 1)]).toEqual([2, 0, 0]);
  });
});

describe('the lap that is shown', () => {
  const lapsIn = (game) =>
    lapsOf(RINGS.of(game), 0, 8).map((lap) => ({ left: restOf(lap).length, short: lap.short }));

  test.each([
    [10, 0],
    [7, 3],
  ])('with %i wisps says how far it is, and that %i more are needed', (wisps, short) => {
    const game = yard(wisps);
    walk(game, 'r3 d3 l');
    expect(lapsIn(game)).toEqual([{ left: 5, short }]);
  });

  test('counts the wisps that lie asleep on the way', () => {
    const game = yardOf(YARD.replace('#         o', '#ww       o'), 8);
    walk(game, 'r3 d3 l');
    expect(lapsIn(game)).toEqual([{ left: 5, short: 0 }]);
    expect(ringsOn(game, 'l2 u3')).toHaveLength(1);
  });

  test('does not go over a pumpkin, which would take the line', () => {
    const game = yardOf(YARD.replace('#         o', '#o         '), 10);
    walk(game, 'r3 d3 l');
    expect([lapsIn(game), ringsOn(game, 'l2 u3')]).toEqual([[], []]);
  });

  test('is still there after a step back', () => {
    const game = yard(12);
    walk(game, 'r3 d3 r l2');
    expect(lapsIn(game)).toContainEqual({ left: 5, short: 0 });
    expect(ringsOn(game, 'l2 u3')).toHaveLength(1);
  });
});
