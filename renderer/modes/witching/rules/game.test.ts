import { describe, expect, test } from 'vitest';
import { openReplay, sealReplay } from '../../../../tests/support/forgeries';
import { record, setupOf } from '../../../../tests/support/recordings';
import { checkRegrowths } from '../../../../tests/support/regrowths';
import { PILOTS } from '../../../bot/pilots';
import { LEFT } from '../../../maze/direction';
import { hitHero } from '../../../rules/collisions';
import { centreOf, putOn, stop, tileAt } from '../../../rules/movement';
import { befriend } from '../../../rules/nights/wisps/lines';
import { beginPour } from '../../../rules/nights/wisps/pouring';
import { layFood } from '../../../rules/pickups';
import { seconds } from '../../../rules/units';
import { Playhead } from '../../../runs/playhead';
import { formatReplay, parseReplay } from '../../../runs/replay-file';
import { verify } from '../../../runs/verify';
import { COURSES, planOf } from '../courses';
import { WITCHING } from '../mode';
import { HOUR_ENGINE } from './engine';
import { tilesOf } from './frame';
import { advanceHour, startHour } from './game';
import { growthOf } from './growths';
import { sweetsIn } from './trail';
import { HOUR } from './tuning';

const BOTTOM_LEFT = 2;

/** The first course, past "ready", with no ghost and no bell that brings one unless asked for. */
function hourWith(changes = {}) {
  const course = { ...COURSES[0], firstGhosts: 0, bells: Array(4).fill('corn'), ...changes };
  const plan = planOf(course, 'normal');
  const game = startHour({ lastNight: 1, plan: () => plan }, { seed: 1 });
  while (game.phase === 'ready') advanceHour(game, []);
  return game;
}

function pass(game, ticks, command = {}) {
  return Array.from({ length: ticks }).flatMap(() => (advanceHour(game, [command]), game.events));
}

function until(game, type, command?) {
  for (let ticks = 0; ticks < seconds(301); ticks++) {
    const event = pass(game, 1, command).find((it) => it.type === type);
    if (event) return event;
  }
  throw new Error(`No ${type}`);
}

/** Leaves one sweet too many, the first of them beside the hero's start, and eats that. */
function clearBottomLeft(game) {
  const first = tileAt(game.board.maze, game.heroes[0]) - 1;
  const others = sweetsIn(game, BOTTOM_LEFT).filter((tile) => tile !== first);
  for (const tile of others.slice(HOUR.lastSweets)) layFood(game, tile, ' ');
  const cleared = until(game, 'quarter-cleared', { dir: LEFT });
  stand(game, game.heroes[0], game.board.heroStarts[0]);
  return cleared;
}

function stand(game, actor, tile) {
  stop(actor);
  putOn(actor, game.board.maze, tile);
  game.players[0].wish = null;
}

function gather(game, count) {
  const sleepers = game.wisps.flatMap(({ state }, member) => (state === 'asleep' ? member : []));
  for (const member of sleepers.slice(0, count))
    befriend(game, game.heroes[0], member, 'wisp-woke');
}

function save(game, count) {
  gather(game, count);
  beginPour(game, game.heroes[0], { x: 0, y: 0 });
  return until(game, 'save-ended');
}

const becomesWall = (game) =>
  tilesOf(BOTTOM_LEFT).find(
    (tile, spot) =>
      game.board.maze.tiles[tile] !== '#' && growthOf(game, BOTTOM_LEFT, 1).tiles[spot] === '#',
  );

describe('a quarter', () => {
  test('that is cleared pays, and regrows with new walls, sweets, wisps and a pumpkin', () => {
    const game = hourWith();
    const before = game.board.maze.tiles;
    expect(clearBottomLeft(game)).toMatchObject({
      quarter: BOTTOM_LEFT,
      points: HOUR.quarterPoints,
    });
    const wisps = game.wisps.length;
    pass(game, HOUR.crumbleTicks - 1);
    expect(game.board.maze.tiles).toBe(before);

    expect(pass(game, 1)).toContainEqual(expect.objectContaining({ type: 'quarter-regrown' }));
    const { tiles } = game.board.maze;
    const changed = [...tiles].flatMap((mark, tile) => (mark === before[tile] ? [] : tile));
    expect(changed.length).toBeGreaterThan(40);
    expect(tilesOf(BOTTOM_LEFT)).toEqual(expect.arrayContaining(changed));
    expect(sweetsIn(game, BOTTOM_LEFT).length).toBeGreaterThan(40);
    expect(tilesOf(BOTTOM_LEFT).filter((tile) => game.food[tile] === 'o')).toHaveLength(1);
    expect(game.wisps).toHaveLength(wisps + HOUR.wispsPerQuarter);
    expect(HOUR_ENGINE.snapshot(game).regrowths).toBe(1);
  });

  test('gives up its last sweets to a trail that leads to the next quarter', () => {
    const game = hourWith();
    const start = game.board.heroStarts[0];
    for (const tile of [start + 1, start + 2]) layFood(game, tile, ' ');
    clearBottomLeft(game);
    const { from, trail } = game.events.find(({ type }) => type === 'sweets-gathered');
    expect(from).toHaveLength(HOUR.lastSweets);
    expect(trail).toEqual([start - 1, start, start + 1, start + 2]);
    expect(trail.map((tile) => game.food[tile]).join('')).toBe('....');
    expect(sweetsIn(game, BOTTOM_LEFT)).toEqual([start - 1]);
  });

  test('waits for a hero who is where a wall will rise, and then moves them safely aside', () => {
    const game = hourWith();
    const [hero] = game.heroes;
    const doomed = becomesWall(game);
    clearBottomLeft(game);
    stand(game, hero, doomed);
    const since = game.clock;
    until(game, 'quarter-regrown');
    expect(game.clock - since).toBe(HOUR.crumbleTicks + HOUR.patienceTicks);
    expect(game.board.maze.tiles[doomed]).toBe('#');
    expect(game.board.maze.tiles[tileAt(game.board.maze, hero)]).not.toBe('#');
    expect(hero.safeUntil).toBe(game.clock + HOUR.shovedSafeTicks);
  });

  test('buries a ghost that a wall rises under', () => {
    const game = hourWith({ firstGhosts: 1 });
    const [ghost] = game.ghosts;
    const doomed = becomesWall(game);
    clearBottomLeft(game);
    pass(game, HOUR.crumbleTicks - 1);
    stand(game, ghost, doomed);
    ghost.state = 'roaming';
    const { score } = game;
    expect(until(game, 'ghost-buried').at).toEqual(centreOf(game.board.maze, doomed));
    expect([ghost.state, game.score - score]).toEqual(['eyes', HOUR.burialPoints]);
  });

  test('never leaves anyone in a wall or cut off, nor eyes on a long way home', () => {
    const seen = checkRegrowths(500, 1001);
    expect(seen).toMatchObject({ inWalls: 0, cutOff: 0, detours: 0 });
    expect(seen.stepsOfEyes).toBeGreaterThan(50);
  });
});

describe('the tempo', () => {
  test('rises more for one long save than for two short ones, and multiplies the next', () => {
    const [long, short] = [hourWith(), hourWith()];
    expect(save(long, 20).points).toBe(210 * 20);
    for (const count of [10, 10]) save(short, count);
    expect([long.tempo, short.tempo]).toEqual([2, 1]);
    expect(save(long, 3).points).toBe(2 * 6 * 20);
  });

  test('speeds up hero and ghosts alike', () => {
    const stridesAt = (momentum) => {
      const game = hourWith({ firstGhosts: 1 });
      game.momentum = momentum;
      pass(game, 1);
      const actors = [game.heroes[0], game.ghosts[0]];
      const before = actors.map(({ x, y }) => ({ x, y }));
      pass(game, 9, { dir: LEFT });
      return actors.map(({ x, y }, i) => Math.abs(x - before[i].x) + Math.abs(y - before[i].y));
    };
    const [slow, fast] = [0, 9 * HOUR.momentumPerTempo].map(stridesAt);
    expect(fast[0]).toBeGreaterThan(slow[0] + 2);
    expect(fast[1]).toBeGreaterThan(slow[1] + 1);
  });

  test('falls for being caught, which also costs seconds but no life, and stops nothing', () => {
    const game = hourWith({ firstGhosts: 1 });
    const [hero] = game.heroes;
    save(game, 20);
    const [{ x, y }, { lives, clock }] = [hero, game];
    Object.assign(game.ghosts[0], { x, y, state: 'roaming', frightened: false });
    until(game, 'hero-caught');
    expect(game).toMatchObject({ tempo: 1, phase: 'playing', lives });
    expect(until(game, 'hero-arrived').at).toEqual({ x, y });
    expect(game.clock - clock).toBe(1 + HOUR.downTicks);
    hitHero(game, hero);
    expect(hero.caughtAt).toBe(null);
  });
});

test('each bell brings its twist, and what it has woken stays', () => {
  const game = hourWith({ bells: ['graves', 'ghost', 'doors', 'darkness'] });
  const state = () => [
    game.clock / seconds(60),
    game.board.maze.tiles.includes('+'),
    game.ghosts.length,
    game.doors.length > 0,
    game.tuning.darkness !== null,
  ];
  expect([state(), ...[1, 2, 3, 4].map(() => (until(game, 'bell-rang'), state()))]).toEqual([
    [0, false, 0, false, false],
    [1, true, 0, false, false],
    [2, true, 1, false, false],
    [3, true, 1, true, false],
    [4, true, 1, true, true],
  ]);
});

test.each([
  ['before the frenzy', 'stolen', 0],
  ['in the frenzy', 'following', seconds(271)],
])('%s, a wisp that a ghost touches is %s', (_, state, clock) => {
  const game = hourWith({ firstGhosts: 1 });
  game.clock = clock;
  game.heroes[0].safeUntil = clock + seconds(9);
  gather(game, 1);
  pass(game, 1);
  const wisp = game.wisps.find((it) => it.state === 'following');
  Object.assign(game.ghosts[0], { x: wisp.x, y: wisp.y, state: 'roaming', effort: 0 });
  pass(game, 1);
  expect(wisp.state).toBe(state);
});

test('midnight saves the line, and the last split has it', () => {
  const game = hourWith();
  until(game, 'frenzy-began');
  gather(game, 40);
  until(game, 'midnight');
  const { score } = game;
  pass(game, seconds(3));
  expect(game.phase).toBe('won');
  expect(game.score - score).toBe(820 * 20);
  expect([game.splits.length, game.splits.at(-1)]).toEqual([300, game.score]);
});

describe('a whole run', () => {
  const play = (who, seed, firstNight = 4) => {
    const pilot = PILOTS[who]({ seed: 1, seat: 0, mode: WITCHING });
    const phases = new Set();
    const setup = setupOf({ mode: 'witching', firstNight, seed });
    const played = record(setup, Infinity, (game) => (phases.add(game.phase), [pilot(game)]));
    return { ...played, phases };
  };
  const { game, recording, phases } = play('regular', 1);

  test('is five minutes with no pause, and is won even by standing still', () => {
    expect([...phases]).toEqual(['ready', 'playing', 'cleared']);
    for (const { phase, clock } of [game, play('still', 1).game])
      expect([phase, clock]).toEqual(['won', seconds(300)]);
  });

  test('goes the same way whatever the seed', () => {
    expect(HOUR_ENGINE.save(play('regular', 2).game)).toEqual(HOUR_ENGINE.save(game));
  });

  test('is vouched for, and can be picked up from any stored state', () => {
    expect(verify(parseReplay(formatReplay(recording))).doubt).toBe(null);
    for (const state of recording.states.slice(1)) {
      const before = new Playhead(recording, state.tick - 1).game;
      const { commands } = recording.spells.findLast(({ from }) => from < state.tick);
      advanceHour(before, commands);
      expect(HOUR_ENGINE.save(before)).toEqual(state);
    }
  });

  test.each([
    ['a ghost too many', ({ states: [{ ghosts }] }) => ghosts.push({ ...ghosts[0], index: 4 })],
    ['another frame', ({ plans: [{ maze }] }) => (maze.tiles = ` ${maze.tiles.slice(1)}`)],
    ['a start in a quarter', ({ plans: [{ growths }] }) => (growths[0][1].tiles = 'P'.repeat(198))],
    ['no wisps in its tuning', ({ plans: [{ tuning }] }) => (tuning.wisps = null)],
    ['splits from the future', ({ states }) => states[1].splits.push(0)],
  ])('is refused with %s', (_, forge) => {
    const replay = openReplay(formatReplay(recording));
    forge(replay.body);
    expect(() => parseReplay(sealReplay(replay))).toThrow(/badField/);
  });
});
