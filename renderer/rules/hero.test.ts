import { describe, expect, test } from 'vitest';
import { gameIn, heroOf, hold, mazeOf, until } from '../../tests/support/games';
import { seconds } from './units';

/** One step a tick makes every position reachable. */
const STEADY = { tuning: { heroSpeed: 600 } };
const CROSSING = `
  ###########
  #######.###
  #######.###
  #P........#
  #######.###
  ###########`;

function runningAt(x) {
  const game = gameIn(CROSSING, STEADY);
  until(game, () => heroOf(game).x === x, 'right');
  return game;
}

test('the hero stands still until told where to go, then moves on that very tick', () => {
  const game = gameIn(CROSSING);
  hold(game, null, seconds(1));
  expect(heroOf(game)).toMatchObject({ x: 10, y: 30 });
  hold(game, 'right', 1);
  expect(heroOf(game).x).toBe(11);
});

test('on night 1 the hero covers 7.5 tiles a second, and runs on to the wall unaided', () => {
  const game = gameIn(CROSSING);
  hold(game, 'right', 1);
  hold(game, null, seconds(1) - 1);
  expect(heroOf(game).x).toBe(85);
  hold(game, null, seconds(1));
  expect(heroOf(game)).toMatchObject({ x: 90, y: 30 });
});

describe('turning', () => {
  test('a held direction turns at the first opening', () => {
    const game = runningAt(12);
    hold(game, 'up', seconds(2));
    expect(heroOf(game)).toMatchObject({ x: 70, y: 10 });
  });

  test.each([null, 'right'])('a tap just early is remembered, then holding %s', (then) => {
    const game = runningAt(58);
    hold(game, 'up', 1);
    hold(game, then, 15);
    expect(heroOf(game)).toMatchObject({ x: 70, dir: 'up' });
  });

  test('letting go of a tap just after its turn does not undo the turn', () => {
    const game = runningAt(66);
    hold(game, 'up', 6);
    hold(game, 'right', 5);
    expect(heroOf(game)).toMatchObject({ x: 70, y: 23 });
  });

  test('an old tap is forgotten', () => {
    const game = runningAt(50);
    hold(game, 'up', 1);
    hold(game, null, seconds(1));
    expect(heroOf(game)).toMatchObject({ x: 90, y: 30 });
  });

  test.each([71, 72, 73])('a turn pressed late, at %i, is taken from the centre', (x) => {
    const game = runningAt(x);
    hold(game, 'up', 1);
    expect(heroOf(game)).toMatchObject({ x: 70, y: 29, dir: 'up' });
  });

  test('four steps late is too late', () => {
    const game = runningAt(74);
    hold(game, 'up', seconds(1));
    expect(heroOf(game)).toMatchObject({ x: 90, y: 30 });
  });

  test('reversing is instant', () => {
    const game = runningAt(35);
    hold(game, 'left', 1);
    expect(heroOf(game)).toMatchObject({ x: 34, dir: 'left' });
  });

  test.each(['right+up', 'up+right'])('the diagonal %s climbs a staircase', (diagonal) => {
    const game = gameIn(`
      #########
      #####...#
      #####.###
      ###.....#
      ###.#####
      #P......#
      #########`);
    hold(game, diagonal, seconds(1.5));
    expect(heroOf(game)).toMatchObject({ x: 70, y: 10 });
  });
});

describe('tunnels', () => {
  const TUNNEL = `
    #.#####
    . P   .
    #######`;

  test('lead to the far side', () => {
    const game = gameIn(TUNNEL, STEADY);
    hold(game, 'left', 30);
    expect(heroOf(game)).toMatchObject({ x: 60, y: 10 });
  });

  test('turning or reversing anywhere in one stays on the grid', () => {
    for (let ticks = 10; ticks < 45; ticks++) {
      for (const turn of ['up', 'down', 'right']) {
        const game = gameIn(`
          #######
          . P   .
          #######
          #.#####`);
        hold(game, 'left', ticks);
        for (let i = 0; i < 40; i++) {
          const before = heroOf(game).x;
          hold(game, turn, 1);
          const { x, y } = heroOf(game);
          expect(y).toBe(10);
          expect(x).toBeGreaterThanOrEqual(0);
          expect(x).toBeLessThan(70);
          expect(x).not.toBe(before);
        }
      }
    }
  });

  test('an open edge that faces a wall is a wall', () => {
    const game = gameIn(TUNNEL);
    hold(game, 'left', 2);
    hold(game, 'up', seconds(1));
    expect(heroOf(game)).toMatchObject({ x: 10, y: 0 });
  });
});

test('the crypt door, a gap and a ledge all stop the hero', () => {
  for (const maze of [mazeOf('#P -.#'), mazeOf('#P _.#'), mazeOf('#P  .#', '000110')]) {
    const game = gameIn(maze);
    hold(game, 'right', seconds(1));
    expect(heroOf(game).x).toBe(20);
  }
});

test('a ladder takes time in proportion to its movement points', () => {
  const game = gameIn(mazeOf('#PH .#', '000220'), STEADY);
  expect(until(game, () => heroOf(game).x === 30, 'right')).toBe(10 + 50);
});
