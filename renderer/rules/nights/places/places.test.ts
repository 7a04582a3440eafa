import { describe, expect, test } from 'vitest';
import {
  ALWAYS_CHASE,
  gameIn,
  ghostOf,
  heroOf,
  hold,
  mazeOf,
  until,
} from '../../../../tests/support/games';
import { seconds } from '../../units';
import { moodOfGrave } from './graves';

const CHASE = { ...ALWAYS_CHASE, mercy: null };

describe('a hand', () => {
  const moodIn = (game, tile) => moodOfGrave(game, tile).mood;

  test('rises only after a warning, holds a hero, and lets go', () => {
    const game = gameIn('#P+   #.#');
    until(game, () => moodIn(game, 2) !== 'quiet');
    expect(moodIn(game, 2)).toBe('stirring');
    expect(until(game, () => moodIn(game, 2) === 'holding')).toBe(seconds(0.8));
    hold(game, 'right', seconds(0.8));
    expect([heroOf(game).x < 20, game.grabs]).toEqual([true, [2]]);
    hold(game, 'right', seconds(0.7));
    expect(heroOf(game).x).toBe(50);
  });

  test('holds a ghost too', () => {
    const game = gameIn('#G+      P#.#', { tuning: { ...CHASE, ghostSpeed: 0 } });
    until(game, () => moodIn(game, 2) === 'holding');
    game.tuning.ghostSpeed = 700;
    hold(game, null, seconds(0.8));
    expect(ghostOf(game).x).toBeLessThan(20);
    until(game, () => game.phase === 'death');
  });
});

describe('corn', () => {
  const ring = `
    ##############
    #P  YYYYYY####
    # ####### ####
    # ####### ####
    #G        #.##
    ##############`;

  test('sends the ghosts to where they last saw the hero', () => {
    const game = gameIn(ring, { tuning: CHASE });
    until(game, () => heroOf(game).x === 90, 'right');
    expect(ghostOf(game).target.x).toBeLessThan(35);
  });

  test('hides nobody for long', () => {
    const game = gameIn(ring, { tuning: { ...CHASE, ghostSpeed: 0 } });
    const events = hold(game, 'right', seconds(4));
    expect(events.map(({ type }) => type)).toContain('hero-given-away');
    expect(ghostOf(game).target).toEqual({ x: 90, y: 10 });
  });
});

describe('a current', () => {
  const ticksAlong = (row) => {
    const game = gameIn(row);
    return until(game, () => heroOf(game).x === 110, 'right');
  };

  test('is fast with the stream, through the sweets on it too', () => {
    expect(ticksAlong('#P>.>.>.>.>>#.w#') / ticksAlong('#P..........#.w#')).toBeCloseTo(
      1 / 1.65,
      1,
    );
  });

  test('is closed against it', () => {
    const game = gameIn('#P<.#');
    hold(game, 'right', seconds(1));
    expect(heroOf(game).x).toBe(10);
  });

  test('takes a hero round its bends', () => {
    const game = gameIn('#P>v#\n###v#\n#. <#\n#####');
    hold(game, 'right', 2);
    until(game, () => game.sweetsLeft === 0);
    expect(heroOf(game)).toMatchObject({ x: 10, y: 20 });
  });
});

describe('a revolving door', () => {
  const hall = () => gameIn('#G    PX  #.#', { tuning: CHASE });

  test('lets a hero through, and turns the ghost behind away', () => {
    const game = hall();
    const xs = [];
    until(game, () => xs.push(ghostOf(game).x) > seconds(4), 'right');
    expect([heroOf(game).x, Math.max(...xs), game.lives]).toEqual([90, 60, 3]);
  });

  test('turns by itself in the end, so that nowhere behind it is safe', () => {
    const game = hall();
    expect(until(game, () => game.phase === 'death', 'right')).toBeGreaterThan(seconds(5));
  });
});

test('a line follows through a secret passage', () => {
  const game = gameIn('#Pww1#.#1     #');
  const events = hold(game, 'right', seconds(2));
  expect(events).toContainEqual({ type: 'passage-taken', seat: 0, from: 4, tile: 8 });
  expect(game.wisps.map(({ x }) => x)).toEqual([118, 111]);
});

test('in the dark a longer line is seen from farther off', () => {
  const targetWith = (wisps) => {
    const maze = { ...mazeOf(`#P${wisps.padEnd(10)}#    G#.w#`), theme: 'catacombs' };
    const game = gameIn(maze, { tuning: { ...CHASE, ghostSpeed: 0 } });
    Object.assign(game.ghosts[0], { state: 'roaming' });
    hold(game, 'right', seconds(2));
    return ghostOf(game).target.x;
  };
  expect([targetWith(''), targetWith('w'.repeat(10))]).toEqual([10, 110]);
});
