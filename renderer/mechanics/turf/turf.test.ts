import { describe, expect, test } from 'vitest';
import { openReplay, sealReplay } from '../../../tests/support/forgeries';
import { mazeOf } from '../../../tests/support/games';
import { record, setupOf } from '../../../tests/support/recordings';
import { PILOTS } from '../../bot/pilots';
import { blocksOf } from '../../maze/blocks';
import { DOWN, LEFT, RIGHT, UP } from '../../maze/direction';
import { ARENAS, planOf } from '../../modes/versus/arenas';
import { VERSUS } from '../../modes/versus/mode';
import { putOn, stop, tileAt } from '../../rules/movement';
import { seconds } from '../../rules/units';
import { formatReplay, parseReplay } from '../../runs/replay-file';
import { verify } from '../../runs/verify';
import { litBlocks } from '../rings/light';
import { RINGS } from '../rings/rings';
import { lapUnderWay } from '../rings/under-way';
import { DASH } from '../tag/dash';
import { swapRoles } from '../tag/roles';
import { TAG } from '../tag/tag';
import { lengthOfLine } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';
import { candled, prizeOf } from './candles';
import { incomeOf } from './claims';
import { TURF } from './turf';

const TOWN = mazeOf(`
  #########################
  #P                     w#
  # ## ## ## ## ## ## ### #
  # ## ## ## ## ## ## ### #
  #                      .#
  ####################-####
  ###################GGG###
  #########################`);
const at = (x, y) => y * TOWN.width + x;
const rolesOf = (players) => [0, 1, 2, 3].map((seat) => (seat < players ? 'hero' : null));

/** Past "ready", with seat 0 as the hero, and the ghosts standing at the crypt's door. */
function match({ players = 2, ...changes } = {}) {
  const plan = TURF.tuned(planOf(TOWN, 'normal', players), () => changes);
  for (let seed = 0; ; seed++) {
    const game = VERSUS.engine.start(
      { lastNight: 1, plan: () => plan },
      { seed, roles: rolesOf(players) },
    );
    if (game.heroes[0].seat !== 0) continue;
    wait(game, plan.tuning.readyTicks + seconds(1));
    return game;
  }
}

function wait(game, ticks, commands = []) {
  return Array.from({ length: ticks }, () => {
    VERSUS.engine.advance(game, commands);
    return [...game.events];
  }).flat();
}

const actorIn = (game, seat) => [...game.heroes, ...game.ghosts].find((it) => it.seat === seat);

function place(game, seat, tile) {
  putOn(actorIn(game, seat), game.board.maze, tile);
  stop(actorIn(game, seat));
  game.players[seat].wish = null;
}

/** Clockwise round the block to the lower right of column `x`, or along its first few sides. */
function goRound(game, seat, x, sides = 4, blocks = 1) {
  place(game, seat, at(x, 1));
  const legs = [
    [RIGHT, at(x + 3 * blocks, 1)],
    [DOWN, at(x + 3 * blocks, 4)],
    [LEFT, at(x, 4)],
    [UP, at(x, 1)],
  ];
  const events = [];
  for (const [dir, end] of legs.slice(0, sides))
    for (let tick = 0; tileAt(TOWN, actorIn(game, seat)) !== end; tick++) {
      if (tick > seconds(2)) throw new Error('It never got there.');
      events.push(...wait(game, 1, Object.assign([], { [seat]: { dir } })));
    }
  place(game, seat, legs[sides - 1][1]);
  return events;
}

const holdersIn = (game) => TURF.of(game).state.claims.map(({ seat }) => seat);
const lineIn = (game) => lengthOfLine(WISPS.of(game), game.heroes[0].seat);
const ofType = (events, type) => events.filter((it) => it.type === type);

function gainedIn(game, seat, ticks) {
  const before = game.players[seat].score;
  wait(game, ticks);
  return game.players[seat].score - before;
}

/** Seat 1 becomes the hero, and seat 0 is stood well away. */
function handOver(game) {
  swapRoles(TAG.of(game), actorIn(game, 1));
  place(game, 0, at(23, 4));
  wait(game, 1);
}

describe('a ring', () => {
  test('claims its block, which pays its holder even as a ghost, and more with every minute', () => {
    const game = match();
    goRound(game, 0, 1);
    handOver(game);
    const rent = incomeOf(TURF.of(game), 0);
    expect([holdersIn(game), gainedIn(game, 0, seconds(3))]).toEqual([[0], 3 * rent]);
    wait(game, seconds(60));
    expect(gainedIn(game, 0, seconds(3))).toBe(6 * rent);
    expect(rent).toBeGreaterThan(0);
  });

  test('round two blocks makes each pay more, until it changes hands', () => {
    const game = match({ leastLine: 18 });
    const [{ rent }] = ofType(goRound(game, 0, 13), 'block-claimed');
    const more = TURF.usual.clusterTimes * rent;
    const claimed = ofType(goRound(game, 0, 1, 4, 2), 'block-claimed');
    expect(claimed).toMatchObject([{ rent: more }, { rent: more }]);
    handOver(game);
    goRound(game, 1, 1);
    expect(gainedIn(game, 0, seconds(1))).toBe(rent + more);
    expect(incomeOf(TURF.of(game), 1)).toBe(rent);
  });

  test('takes another’s block, and the gauge shows that it will', () => {
    const game = match();
    goRound(game, 0, 1);
    handOver(game);
    goRound(game, 1, 1, 2);
    expect(lapUnderWay(RINGS.of(game), 1)).toMatchObject({ short: 0 });
    expect(ofType(goRound(game, 1, 1), 'block-taken')).toMatchObject([{ from: 0 }]);
    expect([holdersIn(game), RINGS.of(game).state.hallowed.length]).toEqual([[1], 1]);
  });

  test('round the hero’s own block does nothing, and none frees wisps or makes a chain', () => {
    const game = match();
    const events = [1, 2, 3].flatMap(() => goRound(game, 0, 1));
    expect(ofType(events, 'ring-closed')).toMatchObject([{ points: 0 }]);
    expect([ofType(events, 'wisp-freed'), RINGS.of(game).state.chains[0].links]).toEqual([[], 0]);
  });
});

describe('a bite', () => {
  /** Seat 1 is the hero, and runs into seat 0, who is frightened. */
  function biteIn(game) {
    handOver(game);
    wait(game, TAG.usual.downTicks);
    place(game, 1, at(19, 1));
    place(game, 0, at(21, 1));
    game.frightEndsAt = game.clock + seconds(4);
    actorIn(game, 0).frightened = true;
    return wait(game, seconds(0.5), [{}, { dir: RIGHT }]);
  }

  test('takes the block that the ghost has held longest', () => {
    const game = match();
    for (const x of [7, 1]) goRound(game, 0, x);
    expect(ofType(biteIn(game), 'block-taken')).toMatchObject([{ from: 0, block: at(8, 2) }]);
    expect([holdersIn(game), litBlocks(RINGS.of(game)).length]).toEqual([[0, 1], 2]);
  });

  test('takes nothing from a ghost who holds nothing', () => {
    const game = match();
    expect([ofType(biteIn(game), 'ghost-bitten').length, holdersIn(game)]).toEqual([1, []]);
  });
});

describe('the line', () => {
  test('is made up at once for every new hero, though the maze has one wisp', () => {
    const game = match();
    expect(lineIn(game)).toBe(TURF.usual.leastLine);
    game.ghosts[0].state = 'roaming';
    for (const member of WISPS.of(game).state.lines[0].members.splice(0))
      WISPS.of(game).state.wisps[member].state = 'saved';
    handOver(game);
    expect(lineIn(game)).toBe(TURF.usual.leastLine);
  });

  test.each([
    ['walks through it', undefined, 0],
    ['dashes through it', DASH, 1],
  ])('is cut by a ghost who %s: %s, %i times, and grows back', (_, action, cuts) => {
    const game = match();
    wait(game, seconds(1.8), [{ dir: RIGHT }]);
    place(game, 1, at(10, 3));
    wait(game, 2, [{}, { dir: UP }]);
    const events = wait(game, seconds(0.4), [{}, { dir: UP, action }]);
    expect(ofType(events, 'wisps-stolen').length).toBe(cuts);
    wait(game, seconds(3));
    expect(lineIn(game)).toBeGreaterThanOrEqual(TURF.usual.leastLine);
  });
});

describe('candles', () => {
  /** The hero holds three blocks and stands by the first, and one of them has candles. */
  function withCandles(players = 2) {
    const game = match({ players, sparedBlocks: 2, mostCandled: 1 });
    for (const x of [1, 7, 13]) goRound(game, 0, x);
    place(game, 0, at(1, 1));
    wait(game, TURF.usual.freshTicks);
    for (const claim of TURF.of(game).state.claims) claim.candles = [];
    while (candled(TURF.of(game)).length === 0) wait(game, 1);
    return game;
  }

  test('come up far from the hero, pay a ghost what is shown, and put the block out', () => {
    const game = withCandles();
    const [claim] = candled(TURF.of(game));
    const prize = prizeOf(TURF.of(game), claim);
    expect(claim.block).toBe(at(14, 2));
    const blown = ofType(goRound(game, 1, 13, 3), 'candle-blown');
    expect(blown.map(({ left }) => left)).toEqual([3, 2, 1, 0]);
    expect(game.players[1].score).toBe(prize);
    expect([holdersIn(game), litBlocks(RINGS.of(game)).length]).toEqual([[0, 0], 2]);
  });

  test('spare a player’s last few blocks', () => {
    const game = withCandles();
    goRound(game, 1, 13, 3);
    expect(ofType(wait(game, seconds(30)), 'candles-lit')).toEqual([]);
  });

  test('cannot be blown out by the block’s holder, and burn down harmlessly', () => {
    const game = withCandles(3);
    const [claim] = candled(TURF.of(game));
    handOver(game);
    place(game, 1, at(1, 1));
    wait(game, TAG.usual.downTicks);
    expect(ofType(goRound(game, 0, 13, 3), 'candle-blown')).toEqual([]);
    TURF.of(game).tuning.mostCandled = 0;
    wait(game, TURF.usual.burnTicks);
    expect([claim.candles, holdersIn(game)]).toEqual([[], [0, 0, 0]]);
  });
});

test('a hero who is tagged goes home to the crypt, and comes out again', () => {
  const game = match();
  place(game, 1, at(4, 1));
  expect(ofType(wait(game, seconds(0.5), [{}, { dir: LEFT }]), 'hero-tagged').length).toBe(1);
  expect(game.ghosts).toMatchObject([{ seat: 0, state: 'eyes' }]);
  wait(game, seconds(5));
  expect(game.ghosts).toMatchObject([{ seat: 0, state: 'roaming', x: 200, y: 40 }]);
});

test('the blocks of a player who leaves go dark', () => {
  const game = match({ players: 3 });
  goRound(game, 0, 1);
  wait(game, 1, [{ leave: true }]);
  expect([holdersIn(game), litBlocks(RINGS.of(game))]).toEqual([[], []]);
});

test('a maze with too few blocks to ring is played as plain tag', () => {
  const plans = [TOWN, mazeOf('#P......G#')].map((maze) => planOf(maze, 'normal', 2));
  expect(plans.map((plan) => Boolean(TURF.tuningIn(plan)))).toEqual([true, false]);
});

test.each(ARENAS)('in $name a new hero’s line goes round most blocks', (maze) => {
  const { all } = blocksOf(
    record(setupOf({ mode: 'versus', roles: rolesOf(2), maze }), 1, () => []).game.board,
  );
  const reach = TURF.usual.leastLine + RINGS.usual.grace;
  expect(all.filter(({ rim }) => rim.length <= reach).length / all.length).toBeGreaterThan(0.6);
});

describe('a replay', () => {
  const pilots = [0, 1].map((seat) => PILOTS.regular({ seed: 1, seat, mode: VERSUS }));
  const { recording } = record(
    setupOf({ mode: 'versus', roles: rolesOf(2) }),
    seconds(45),
    (game) => pilots.map((pilot) => pilot(game)),
  );

  test('of a match for ground verifies', () => {
    expect(verify(parseReplay(formatReplay(recording))).doubt).toBe(null);
  });

  test.each([
    ['a block that is not lit', (claims) => claims.push({ ...claims[0], block: 0 })],
    ['a block held twice', (claims) => claims.push(claims[0])],
    ['a candle off its rim', (claims) => claims[0].candles.push(0)],
  ])('with %s is refused', (_, forge) => {
    const replay = openReplay(formatReplay(recording));
    forge(replay.body.states[1].mechanics.turf.claims);
    expect(() => parseReplay(sealReplay(replay))).toThrow(
      expect.objectContaining({
        problem: { key: 'problem.badField', values: { field: 'states.1.claims' } },
      }),
    );
  });
});
