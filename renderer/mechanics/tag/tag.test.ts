import { describe, expect, test } from 'vitest';
import { openReplay, sealReplay } from '../../../tests/support/forgeries';
import { mazeOf } from '../../../tests/support/games';
import { actorsOffTheLanes } from '../../../tests/support/lanes';
import { record, setupOf } from '../../../tests/support/recordings';
import { wispFaultIn } from '../../../tests/support/wisps';
import { PILOTS } from '../../bot/pilots';
import { checkMaze } from '../../maze/check';
import { LEFT, RIGHT } from '../../maze/direction';
import { exitsOf } from '../../maze/moves';
import { createRandom, randomBelow } from '../../maze/random';
import { ARCADE } from '../../modes/arcade/mode';
import { arenaOf, ARENAS, faultIn, planOf } from '../../modes/versus/arenas';
import { VERSUS } from '../../modes/versus/mode';
import { seconds } from '../../rules/units';
import { seatsIn } from '../../rules/world';
import { formatReplay, parseReplay } from '../../runs/replay-file';
import { startGame } from '../../runs/setup';
import { verify } from '../../runs/verify';
import { WISPS } from '../wisps/wisps';
import { DASH } from './dash';
import { placingsOf, winnerOf } from './standings';
import { TAG } from './tag';

const rolesOf = (players) => [0, 1, 2, 3].map((seat) => (seat < players ? 'hero' : null));
const LONG = `#P${' '.repeat(40)}G${' '.repeat(10)}.#`;

/** In a row just as it is drawn, past "ready", and with seat 0 as the hero. */
function matchIn(row, { players = 2, ...changes } = {}) {
  const maze = mazeOf(['#'.repeat(row.length), row, '#'.repeat(row.length)].join('\n'));
  const plan = TAG.tuned({ ...planOf(maze, 'normal', players), maze }, () => changes);
  for (let seed = 0; ; seed++) {
    const game = VERSUS.engine.start(
      { lastNight: 1, plan: () => plan },
      { seed, roles: rolesOf(players) },
    );
    if (game.heroes[0].seat !== 0) continue;
    run(game, [], plan.tuning.readyTicks + 1);
    return game;
  }
}

/** For so many ticks, or until an event of that type. Returns the events on the way. */
function run(game, commands, end) {
  const events = [];
  for (let tick = 0; tick < (typeof end === 'number' ? end : seconds(60)); tick++) {
    VERSUS.engine.advance(game, commands);
    events.push(...game.events);
    if (game.events.some(({ type }) => type === end)) return events;
  }
  if (typeof end === 'string') throw new Error(`No ${end}`);
  return events;
}

const [left, right] = [{ dir: LEFT }, { dir: RIGHT }];
const typesOf = (events) => events.map(({ type }) => type);

describe('a tag', () => {
  test('makes the catcher the hero on the spot, with no pause', () => {
    const game = matchIn('#P     G  .#');
    run(game, [right, left], 'hero-tagged');
    expect(game).toMatchObject({ phase: 'playing', heroes: [{ seat: 1 }], ghosts: [{ seat: 0 }] });
    expect(game.players[1].score).toBe(TAG.usual.tagPoints);
    const { x } = game.heroes[0];
    run(game, [right, left], 5);
    expect(game.heroes[0].x).toBeLessThan(x);
  });

  test('cannot be returned at once, even by someone who never moves off', () => {
    const game = matchIn('#P   G.#');
    run(game, [{}, left], 'hero-tagged');
    const taggedAt = game.clock;
    run(game, [{}, left], 'hero-tagged');
    expect(game.clock - taggedAt).toBe(TAG.usual.safeTicks);
  });

  test('hands the hero’s line to the catcher', () => {
    const game = matchIn('#Pww          G.#');
    run(game, [right, left], 'hero-tagged');
    expect(WISPS.of(game).state.lines).toMatchObject([{ leader: 'hero', id: 1, members: [0, 1] }]);
  });
});

describe('a ghost', () => {
  test('stands until it is steered, and turns round at will', () => {
    const game = matchIn(LONG);
    run(game, [], 30);
    expect(game.ghosts[0].x).toBe(420);
    run(game, [{}, left], 20);
    run(game, [{}, right], 40);
    expect(game.ghosts[0].x).toBeGreaterThan(430);
  });

  test('is paid for each wisp that it steals', () => {
    const game = matchIn(`#G Pwww${' '.repeat(40)}.#`);
    run(game, [right], 10);
    const events = run(game, [right, right], 'theft-paid');
    const { count } = events.find(({ type }) => type === 'wisps-stolen');
    expect(game.players[1].score).toBe(count * TAG.usual.theftPoints);
  });

  const distanceIn = (game, command) => {
    const { x } = game.ghosts[0];
    const events = run(game, [{}, command], seconds(1));
    return [x - game.ghosts[0].x, typesOf(events).filter((it) => it === 'ghost-dashed').length];
  };

  test('dashes once, however often the button is pressed, until it has recharged', () => {
    const [[walked], [dashed, dashes]] = [left, { ...left, action: DASH }].map((command) =>
      distanceIn(matchIn(LONG), command),
    );
    expect(dashes).toBe(1);
    expect(dashed).toBeGreaterThan(walked + 20);
  });

  test('is quicker when far behind', () => {
    const [level, behind] = [matchIn(LONG), matchIn(LONG)];
    behind.players[0].score = TAG.usual.helpFromPoints;
    expect(distanceIn(behind, left)[0]).toBeGreaterThan(distanceIn(level, left)[0]);
  });

  test('is bitten after a pumpkin, and comes back', () => {
    const game = matchIn('#Po   G  .#');
    run(game, [], 'pumpkin-ripened');
    run(game, [right], 'ghost-bitten');
    expect(game.heroes[0].seat).toBe(0);
    run(game, [right], seconds(2));
    expect(game.ghosts[0]).toMatchObject({ state: 'roaming', frightened: false });
  });
});

test('sweets, saved wisps and the pumpkin all come back', () => {
  const game = matchIn('#G#Pw..o    #');
  run(game, [], 'pumpkin-ripened');
  run(game, [right], 'save-ended');
  expect(game.food.join('').trim()).toBe('');
  run(game, [], TAG.usual.sweetTicks);
  const [wisp] = WISPS.of(game).state.wisps;
  expect([game.food.join('').trim(), wisp.state]).toEqual(['..o', 'asleep']);
});

describe('a match', () => {
  test('ends even if nobody moves', () => {
    const game = startGame(setupOf({ mode: 'versus', roles: rolesOf(4) }));
    const { tuning } = TAG.of(game);
    game.players[game.heroes[0].seat].score = tuning.target - 60 * tuning.holdPoints;
    run(game, [], seconds(70));
    expect([game.phase, winnerOf(TAG.of(game))]).toEqual(['won', game.heroes[0].seat]);
  });

  test('goes on while the lead is shared, and can be won by a ghost', () => {
    const game = matchIn(LONG, { players: 3, target: 500 });
    game.players[1].score = game.players[2].score = 500;
    run(game, [], 10);
    expect([game.phase, placingsOf(game).map(({ place }) => place)]).toEqual([
      'playing',
      [1, 1, 3],
    ]);
    game.players[2].score++;
    run(game, [], 'match-won');
    run(game, [{}, {}, { leave: true }], seconds(3));
    expect([game.phase, winnerOf(TAG.of(game)), game.heroes[0].seat]).toEqual(['won', 2, 2]);
  });

  test('passes from a hero who leaves to whoever is last, and keeps its last two', () => {
    const game = matchIn(LONG, { players: 3 });
    game.players[1].score = 300;
    run(game, Array(3).fill({ leave: true }), 1);
    expect([seatsIn(game), game.heroes[0].seat]).toEqual([[1, 2], 2]);
    run(game, [{ join: 'hero' }], 1);
    expect(game.players[0]).toMatchObject({ role: 'ghost', score: 0 });
  });

  const nights = ARCADE.campaign.map(({ maze }) => maze).filter((maze) => !faultIn(maze));
  const mazes = [...ARENAS, ...nights, mazeOf('P.')];
  test.each(mazes.map((maze) => [maze.name, maze]))('stays whole in %s', (_, maze) => {
    const setup = setupOf({ mode: 'versus', roles: rolesOf(3), maze });
    const random = createRandom(1);
    const pilots = ['regular', 'bot', 'random', 'novice'].map((name, seat) =>
      PILOTS[name]({ seed: 1, seat, mode: VERSUS }),
    );
    const { recording } = record(setup, seconds(25), (game) => {
      const faults = [wispFaultIn(game) ?? [], actorsOffTheLanes(game)].flat();
      if (faults.length > 0) throw new Error(`Tick ${game.tick}: ${JSON.stringify(faults)}`);
      return pilots.map(
        (pilot) => [{ leave: true }, { join: 'hero' }][randomBelow(random, 400)] ?? pilot(game),
      );
    });
    expect(verify(parseReplay(formatReplay(recording))).doubt).toBe(null);
  });
});

test.each(ARENAS)('$name is valid, needs no changes, and has no dead end', (maze) => {
  const { board } = startGame(setupOf({ mode: 'versus', roles: rolesOf(2), maze }));
  expect([checkMaze(maze), arenaOf(maze)]).toEqual([[], maze]);
  // A current and a passage lead on by their one way out.
  const isJunctionOrLane = (tile) =>
    exitsOf(board.lanes, tile).length > 1 || '<>^v12'.includes(maze.tiles[tile]);
  expect(board.outdoors.every(isJunctionOrLane)).toBe(true);
});

test.each([
  ['ghosts.length', (state) => (state.ghosts[0].seat = state.heroes[0].seat)],
  ['regrowing', (state) => state.mechanics.tag.regrowing.push({ tile: 9999, at: 0 })],
  ['nextPumpkin', (state) => (state.mechanics.tag.nextPumpkin.tile = 9999)],
  ['taggedAt', (state) => (state.mechanics.tag.taggedAt = 9999)],
])('a replay with a forged %s is refused', (field, forge) => {
  const { recording } = record(setupOf({ mode: 'versus', roles: rolesOf(2) }), 10, () => []);
  const replay = openReplay(formatReplay(recording));
  forge(replay.body.states[0]);
  expect(() => parseReplay(sealReplay(replay))).toThrow(
    expect.objectContaining({
      problem: { key: 'problem.badField', values: { field: `states.0.${field}` } },
    }),
  );
});
