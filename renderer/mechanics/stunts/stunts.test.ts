import { describe, expect, test } from 'vitest';
import { gameIn, heroOf, hold, mazeOf, until } from '../../../tests/support/games';
import { NIGHTS_ENGINE } from '../../modes/nights-mode';
import { rooftopsPlan } from '../../modes/rooftops/nights';
import { without } from '../../rules/mechanic';
import { seconds } from '../../rules/units';
import { WISPS } from '../wisps/wisps';
import { STUNTS } from './stunts';

const stunts = STUNTS.tuningIn(rooftopsPlan(1, 'normal'));
const playAs = (build, maze, tuning = {}, mechanics = STUNTS.listed(stunts)) =>
  gameIn(maze, { builds: [build], tuning, mechanics });
const pointsOf = (events) => events.filter((it) => 'chain' in it).map(({ points }) => points);

/** Two roofs with a street between, and a wisp, out of reach, that brings in Arcade's rules. */
const STREET = mazeOf('#PH       .#w#', '01011111111000');
const timeToCross = (build, mechanics?) => {
  const game = playAs(build, STREET, {}, mechanics);
  return until(game, () => heroOf(game).x >= 30, 'right');
};

test('a leap is four times as quick as the ladders, and climbing is between', () => {
  const [leap, climb, ladders] = ['nimble', 'climber', 'heavy'].map((it) => timeToCross(it));
  expect(4 * leap).toBeLessThanOrEqual(ladders);
  expect(climb).toBeGreaterThan(leap);
  expect(climb).toBeLessThan(0.75 * ladders);
  expect(timeToCross('climber', {})).toBe(ladders);
});

test('a landing gives a rush of speed', () => {
  const timeToRun = (build) => {
    const game = playAs(build, STREET);
    until(game, () => heroOf(game).x >= 40, 'right');
    return until(game, () => heroOf(game).x >= 90, 'right');
  };
  expect(timeToRun('nimble')).toBeLessThan(0.85 * timeToRun('climber'));
});

describe('a chain', () => {
  const TERRACE = mazeOf('#P._._._.#.w#');

  test('pays more for each leap', () => {
    const game = playAs('nimble', TERRACE);
    expect(pointsOf(hold(game, 'right', seconds(2)))).toEqual([10, 20, 30]);
    expect(game.score).toBe(60 + 4 * 10);
  });

  test('begins again after a wait', () => {
    const game = playAs('nimble', TERRACE, {}, STUNTS.listed({ ...stunts, chainTicks: 2 }));
    expect(pointsOf(hold(game, 'right', seconds(2)))).toEqual([10, 10, 10]);
  });

  test('cannot be farmed by leaping to and fro', () => {
    const game = playAs('nimble', TERRACE);
    hold(game, 'right', seconds(2));
    expect(pointsOf(hold(game, 'left', seconds(2)))).toEqual([0, 0, 0]);
  });

  test('counts a climb, but neither a ladder nor a wall given up half way', () => {
    const ledges = mazeOf('#P..H.#.w#', '0002110000');
    expect(pointsOf(hold(playAs('climber', ledges), 'right', seconds(2)))).toEqual([10]);
    const game = playAs('climber', ledges);
    until(game, () => heroOf(game).x >= 26, 'right');
    expect(pointsOf(hold(game, 'left', seconds(1)))).toEqual([]);
  });
});

test.each([
  ['flies over a ghost in the street', 'nimble', 0],
  ['is robbed when it is led through that street', 'climber', 1],
])('a line of wisps %s', (_, build, thefts) => {
  const game = playAs(build, mazeOf('#Pwwww        #.#G#', '0111111011111100000'), {
    ghostSpeed: 0,
    hasteSpeed: 0,
  });
  until(game, () => heroOf(game).x >= 88, 'right');
  Object.assign(game.ghosts[0], { x: 70, y: 0, state: 'roaming' });
  const events = hold(game, 'right', seconds(1));
  expect(Math.min(1, events.filter(({ type }) => type === 'wisps-stolen').length)).toBe(thefts);
});

test('a heavy hero’s shrug comes back for a big save, and not with a new life', () => {
  const game = playAs('heavy', mazeOf('#oPwwwwww#.#G#'), { ghostSpeed: 0, hasteSpeed: 0 });
  Object.assign(game.ghosts[0], { x: 20, state: 'roaming' });
  until(game, () => game.phase === 'death');
  until(game, () => game.phase === 'playing');
  expect(game.heroes[0].isTough).toBe(false);
  hold(game, 'right', seconds(1));
  until(game, () => game.events.some(({ type }) => type === 'hero-mended'), 'left');
  hold(game, null, seconds(1));
  expect(game.heroes[0].isTough).toBe(true);
});

test.each([
  [3, false],
  [4, true],
  [11, true],
  [12, true],
  [30, true],
])('whether a save of %i mends a shield is %s', (wisps, mends) => {
  const game = playAs('heavy', mazeOf(`#P${'w'.repeat(wisps)}o #.#G#`), {
    ghostSpeed: 0,
    hasteSpeed: 0,
  });
  Object.assign(game.ghosts[0], { x: 10, state: 'roaming' });
  until(game, () => !game.heroes[0].isTough);
  game.ghosts[0].state = 'perched';
  until(game, () => WISPS.of(game).state.pours.length > 0, 'right');
  expect(game.heroes[0].isTough).toBe(mends);
});

test('a state does not fit a plan that disagrees with it about stunts', () => {
  const game = playAs('nimble', STREET);
  const state = NIGHTS_ENGINE.save(game);
  const fits = [game.plan, without(game.plan, STUNTS)].map((plan) =>
    Object.values(NIGHTS_ENGINE.fit(plan, state)).every(Boolean),
  );
  expect(fits).toEqual([true, false]);
});
