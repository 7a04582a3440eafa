import { expect, test } from 'vitest';
import { gameIn, hold, until } from '../../../tests/support/games';
import { wispFaultIn } from '../../../tests/support/wisps';
import { RIGHT } from '../../maze/direction';
import { NIGHTS_ENGINE } from '../../modes/nights-mode';
import { SPECIAL } from '../../rules/command';
import { seconds } from '../../rules/units';
import { lengthOfLine } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';
import { isDashing, WISP_DASH } from './wisp-dash';

const TUNING = {
  cost: 3,
  percent: 170,
  lastsTicks: seconds(0.45),
  guardsTicks: seconds(1.3),
  restTicks: seconds(2),
};
const PRESS = { dir: RIGHT, action: SPECIAL };

/** One corridor, whose wisps have all been woken. Unless it has a ghost, one is walled in below it. */
function gameWith(wisps, rest = '.'.repeat(40)) {
  const row = `#P${'w'.repeat(wisps)}${rest}#`;
  const wall = '#'.repeat(row.length);
  const cell = rest.includes('G') ? wall : `#G${wall.slice(2)}`;
  const game = gameIn([wall, row, wall, cell, wall].join('\n'), {
    mechanics: WISP_DASH.listed(TUNING),
  });
  until(game, () => lineOf(game) === wisps, 'right');
  return game;
}

const lineOf = (game) => lengthOfLine(WISPS.of(game), 0);
const dashes = (game) => isDashing(WISP_DASH.of(game), 0);

/** Returns the dash's events on the way. */
function press(game, ticks = 1) {
  return Array.from({ length: ticks }, () => {
    NIGHTS_ENGINE.advance(game, [PRESS]);
    return game.events.filter(({ type }) => type.startsWith('dash-'));
  }).flat();
}

test('a dash spends the tail of the line, which sleeps far away and is not lost', () => {
  const game = gameWith(8);
  hold(game, 'right', seconds(1));
  const { wisps, lines } = WISPS.of(game).state;
  const members = [...lines[0].members];
  expect(press(game)).toMatchObject([{ type: 'dash-began', seat: 0, spent: { length: 3 } }]);
  expect(lines[0].members).toEqual(members.slice(0, 5));
  const spent = members.slice(5).map((it) => wisps[it]);
  expect(spent.map(({ state }) => state)).toEqual(['asleep', 'asleep', 'asleep']);
  expect(new Set(spent.map(({ x }) => x)).size).toBe(3);
  expect(Math.max(...spent.map(({ x }) => x))).toBeLessThan(game.heroes[0].x - 100);
  expect([wisps.length, wispFaultIn(game)]).toEqual([8, undefined]);
});

test('it is faster, for a while', () => {
  const game = gameWith(3);
  const run = () => {
    const { x } = game.heroes[0];
    hold(game, 'right', TUNING.lastsTicks - 1);
    return game.heroes[0].x - x;
  };
  const usual = run();
  press(game);
  expect(run() / usual).toBeCloseTo(1.7, 0.8);
  expect(run() / usual).toBeCloseTo(1, 0.8);
});

test('a line that is too short is told by how much, and keeps all that it has', () => {
  const game = gameWith(2);
  expect(press(game)).toMatchObject([{ type: 'dash-refused', seat: 0, short: 1 }]);
  expect([lineOf(game), dashes(game), game.heroes[0].safeUntil]).toEqual([2, false, 0]);
});

test('presses during a dash are neither paid for nor kept for later', () => {
  const game = gameWith(8);
  expect(press(game, TUNING.lastsTicks)).toHaveLength(1);
  hold(game, 'right', seconds(1));
  expect(lineOf(game)).toBe(5);
  press(game);
  expect(lineOf(game)).toBe(2);
});

test('a third has to wait, however long the line, so that nobody can dash past every ghost', () => {
  const game = gameWith(12);
  expect(press(game, TUNING.restTicks)).toHaveLength(2);
  expect(lineOf(game)).toBe(6);
  expect(press(game)).toMatchObject([{ type: 'dash-began' }]);
});

test.each([
  [true, 0, 5],
  [false, 1, 0],
])('through a ghost, dashing: %s', (isDashed, livesLost, kept) => {
  const game = gameWith(8, `${'.'.repeat(30)}G${'.'.repeat(20)}`);
  const [{ lives }, [hero], [ghost]] = [game, game.heroes, game.ghosts];
  until(game, () => ghost.x - hero.x < 20, 'right');
  if (isDashed) press(game);
  hold(game, 'right', seconds(isDashed ? 1.5 : 3));
  expect([lives - game.lives, lineOf(game), wispFaultIn(game)]).toEqual([
    livesLost,
    kept,
    undefined,
  ]);
});

test('a press during a freeze waits for the end of it, and is paid for once', () => {
  const game = gameWith(7, `....G${'.'.repeat(30)}`);
  Object.assign(game.ghosts[0], { frightened: true });
  game.frightEndsAt = game.clock + seconds(5);
  until(game, () => game.phase === 'bite', 'right');
  expect(press(game, 3)).toEqual([]);
  until(game, () => dashes(game), 'right', seconds(1));
  expect(lineOf(game)).toBe(4);
});

test('a game saved in mid-dash goes on as it would have', () => {
  const game = gameWith(8);
  press(game, 5);
  const course = { lastNight: 1, plan: () => game.plan };
  const saved = NIGHTS_ENGINE.stateSchema.parse(
    JSON.parse(JSON.stringify(NIGHTS_ENGINE.save(game))),
  );
  const copy = NIGHTS_ENGINE.restore(course, saved);
  expect(dashes(copy)).toBe(true);
  for (const it of [game, copy]) press(it, seconds(1.5));
  expect(NIGHTS_ENGINE.save(copy)).toEqual(NIGHTS_ENGINE.save(game));
});
