import { describe, expect, test } from 'vitest';
import { ALWAYS_CHASE, gameIn, heroOf, hold, until } from '../../../tests/support/games';
import { gameWithout } from '../../../tests/support/games-without';
import { NIGHTS_ENGINE } from '../../modes/nights-mode';
import { advanceNights } from '../../rules/nights';
import { seconds } from '../../rules/units';
import { BAT } from '../bat/bat';
import { MERCY } from '../mercy/mercy';
import { NEAR_MISSES } from '../near-misses/near-misses';
import { WISPS } from './wisps';

const wispsIn = (game) => WISPS.of(game).state.wisps;
const statesIn = (game) =>
  wispsIn(game)
    .map(({ state }) => state[0] + state[1])
    .join(' ');
const countIn = (game, wanted) => wispsIn(game).filter(({ state }) => state === wanted).length;
const withNoBonus = (drawing, tuning = {}) =>
  gameWithout([NEAR_MISSES, MERCY], drawing, { tuning, mechanics: BAT.listed({ points: 0 }) });

test('wisps follow in a line along the hero’s own trail, round corners too', () => {
  const game = gameIn(`
    #######
    #Pwww #
    ##### #
    ##### #
    #.    #
    #######`);
  until(game, () => heroOf(game).y === 30, 'right+down');
  expect(NIGHTS_ENGINE.snapshot(game).wisps).toEqual([
    { x: 50, y: 18, state: 'following' },
    { x: 50, y: 11, state: 'following' },
    { x: 44, y: 10, state: 'following' },
  ]);
});

test('every four in the line make sweets worth once more', () => {
  const game = withNoBonus('#P.www.w.wwww. .#');
  until(game, () => game.sweetsLeft === 1, 'right');
  expect([game.score, NIGHTS_ENGINE.snapshot(game).multiplier]).toEqual([10 + 10 + 20 + 30, 3]);
});

describe('a pumpkin', () => {
  test('saves the line a wisp at a time, each worth more, and each lengthens the fright', () => {
    const game = withNoBonus('#Pwwwo #.#');
    until(game, () => WISPS.of(game).state.pours.length > 0, 'right');
    const [{ tick, frightEndsAt }, saves] = [game, []];
    until(game, () => {
      for (const { type, points } of game.events)
        if (type === 'wisp-saved') saves.push([game.tick - tick, points]);
      return countIn(game, 'saved') === 3;
    });
    expect(saves).toEqual([
      [4, 20],
      [8, 40],
      [12, 60],
    ]);
    expect([game.score, game.frightEndsAt - frightEndsAt]).toEqual([50 + 120, 3 * seconds(0.2)]);
  });

  test.each([
    [11, false],
    [12, true],
  ])('that saves %i stops time: %s', (count, stops) => {
    const game = gameIn(`#P${'w'.repeat(count)}o #.#`);
    until(game, () => WISPS.of(game).state.pours.length > 0, 'right');
    expect(game.phase).toBe(stops ? 'surge' : 'playing');
    until(game, () => countIn(game, 'saved') === count && game.phase === 'playing');
  });
});

describe('a thief', () => {
  /** The hero stands with six behind it, and a ghost comes up the shaft under the fourth. */
  function robbed(row = '#Pwwwwww    #o.#') {
    const game = withNoBonus(
      `
      ################
      ${row}
      ######## #######
      ######## #######
      ########G#######
      ################`,
      { ...ALWAYS_CHASE, ghostSpeed: 0 },
    );
    until(game, () => heroOf(game).x === 110, 'right');
    game.tuning.ghostSpeed = 300;
    until(game, () => countIn(game, 'stolen') > 0);
    return game;
  }

  test('takes the wisp that it touches and all behind it', () => {
    const game = robbed();
    expect(statesIn(game)).toBe('fo fo st st st st');
    expect(game.events).toMatchObject([{ type: 'wisps-stolen', ghost: 0, count: 4 }]);
    expect(game.lives).toBe(3);
  });

  test('cannot see a line in the corn', () => {
    const game = gameIn('#Pwww YYYY#.#\n######## ####\n########G####', {
      tuning: { ghostSpeed: 0 },
    });
    until(game, () => heroOf(game).x === 90, 'right');
    Object.assign(game.ghosts[0], { x: 70, y: 0 });
    hold(game, null, 5);
    expect(statesIn(game)).toBe('fo fo fo');
  });

  test('that is bitten gives them all back', () => {
    const game = robbed();
    Object.assign(game.ghosts[0], { frightened: true });
    until(game, () => game.phase === 'bite', 'left+down');
    expect(countIn(game, 'following')).toBe(6);
  });

  test('that is frightened loses each wisp that the hero runs through', () => {
    const game = robbed();
    const [ghost] = game.ghosts;
    Object.assign(ghost, { x: 10, y: 10, dir: 1, frightened: true });
    WISPS.of(game).state.lines.find(({ leader }) => leader === 'ghost').trail = Array.from(
      { length: 60 },
      (_, i) => 10 * 8192 + 69 - i,
    );
    game.tuning.ghostSpeed = 0;
    const counts = new Set();
    until(game, () => counts.add(countIn(game, 'stolen')) && countIn(game, 'stolen') === 0, 'left');
    expect([[...counts], ghost.state]).toEqual([[4, 3, 2, 1, 0], 'roaming']);
  });

  test('lets them slip once there is no pumpkin left to rob it by', () => {
    const game = robbed('#Pwwwwww    # .#');
    game.tuning.ghostSpeed = 0;
    hold(game, null, seconds(4));
    expect(countIn(game, 'asleep')).toBe(4);
  });

  test('keeps them through a death, when the hero’s are dropped on the spot', () => {
    const game = robbed();
    game.heroes[0].x = game.ghosts[0].x;
    until(game, () => game.phase === 'ready');
    expect(countIn(game, 'asleep') + countIn(game, 'stolen')).toBe(6);
    expect(countIn(game, 'stolen')).toBeGreaterThanOrEqual(4);
  });
});

test('a player who leaves drops the line, each wisp on a tile of its own', () => {
  const game = gameIn('#Pwww   #.#', { roles: ['hero', 'hero'] });
  until(game, () => heroOf(game).x === 70, ['right', null]);
  advanceNights(game, [{ leave: true }]);
  expect(wispsIn(game)).toEqual([70, 60, 50].map((x) => ({ x, y: 0, state: 'asleep' })));
});

describe('the gate', () => {
  const night = () => withNoBonus('#...EPww.......#');

  test('is only floor until most of the sweets are eaten', () => {
    const game = night();
    hold(game, 'left', seconds(1));
    expect(game).toMatchObject({ phase: 'playing', sweetsLeft: 7 });
  });

  test('then opens, and going through it saves the line and ends the night', () => {
    const game = night();
    expect(
      hold(game, 'right', seconds(2)).filter(({ type }) => type === 'gate-opened'),
    ).toHaveLength(1);
    until(game, () => game.phase === 'won', 'left');
    expect([statesIn(game), game.sweetsLeft, game.score]).toEqual(['sa sa', 3, 70 + 60]);
  });

  test('waits while the last sweets are eaten, which is paid', () => {
    const game = night();
    hold(game, 'left', seconds(1));
    until(game, () => game.sweetsLeft === 0 || game.phase !== 'playing', 'right');
    expect(game).toMatchObject({ phase: 'playing', score: 100 + 2000 });
  });

  test('saves the longest line before the next night begins', () => {
    const game = gameIn(`#P.${'w'.repeat(60)}E#`);
    until(game, () => game.phase === 'won', 'right');
    expect(countIn(game, 'saved')).toBe(60);
  });
});

test('with no gate, the last sweet ends the night and saves the line', () => {
  const game = gameIn('#Pww.#');
  until(game, () => game.phase === 'won', 'right');
  expect(statesIn(game)).toBe('sa sa');
});
