import { describe, expect, test } from 'vitest';
import { gameIn, hold, until } from '../../../tests/support/games';
import { ARCADE } from '../../modes/arcade/mode';
import { NIGHTS_ENGINE } from '../../modes/nights-mode';
import { hitHero } from '../../rules/collisions';
import { frightTicksLeft } from '../../rules/fright';
import { advanceNights, beginNight, saveNights } from '../../rules/nights';
import { isGateOpen } from '../gate/gate';
import { KING, woundsNeeded } from '../king/king';
import { SWEETS, sweetsStillNeeded } from '../sweets/sweets';
import { lengthOfLine } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';

const party = (count) => ({ roles: Array(count).fill('hero') });
const wispsIn = (game) => WISPS.of(game).state.wisps;
const typesOf = (events) => events.map(({ type }) => type);

describe('a caught hero', () => {
  /** The first has woken three wisps and been caught, and the second has not moved. */
  function afterCatch(drawing = '#Pwww      #.#') {
    const game = gameIn(drawing, party(2));
    until(game, () => game.heroes[0].x >= 60, ['right']);
    hitHero(game, game.heroes[0]);
    return game;
  }

  test('waits with their line, and a partner who comes saves the life and takes the line', () => {
    const game = afterCatch();
    const tallier = ARCADE.keepTally(game);
    hold(game, null, 60);
    expect([game.lives, lengthOfLine(WISPS.of(game), 0)]).toEqual([3, 3]);
    until(game, () => (tallier.see(game), game.heroes[0].caughtAt === null), [null, 'right']);
    expect([game.lives, lengthOfLine(WISPS.of(game), 0), lengthOfLine(WISPS.of(game), 1)]).toEqual([
      3, 0, 3,
    ]);
    expect(game.heroes[0]).toMatchObject({ x: 60, safeUntil: game.clock + 120 });
    expect(game.players[1].score).toBe(300);
    expect(tallier.see({ ...game, phase: 'cleared' }).livesLost).toBe(0);
  });

  test('costs a life if nobody comes, and their line falls asleep where they were', () => {
    const game = afterCatch();
    expect(typesOf(hold(game, null, 239))).toEqual([]);
    expect(typesOf(hold(game, null, 1))).toEqual(['hero-faded', 'hero-arrived']);
    expect([game.lives, game.phase, game.heroes[0].x]).toEqual([2, 'playing', 10]);
    expect(
      wispsIn(game)
        .map(({ state, x }) => [state, x])
        .sort(),
    ).toEqual([
      ['asleep', 50],
      ['asleep', 60],
      ['asleep', 70],
    ]);
  });

  test('ends the game by fading on the last life', () => {
    const game = afterCatch();
    game.lives = 1;
    until(game, () => game.phase === 'lost');
    expect(game.lives).toBe(0);
  });

  test('with no partner left standing costs one life, and everyone starts again', () => {
    const game = afterCatch();
    hitHero(game, game.heroes[1]);
    expect([game.lives, game.phase]).toEqual([2, 'death']);
    until(game, () => game.phase === 'playing');
    expect(game.heroes.map(({ x, caughtAt }) => [x, caughtAt])).toEqual([
      [10, null],
      [10, null],
    ]);
    expect(game.lives).toBe(2);
  });

  test('can still be rescued in a game that has been put down and picked up', () => {
    const before = afterCatch();
    const game = NIGHTS_ENGINE.restore(before.course, saveNights(before));
    until(game, () => game.heroes[0].caughtAt === null, [null, 'right']);
    expect([game.lives, lengthOfLine(WISPS.of(game), 1)]).toEqual([3, 3]);
  });

  test.each([
    ['they leave', [{ leave: true }, {}]],
    ['their partner leaves', [{}, { leave: true }]],
  ])('costs one life even if %s', (_, commands) => {
    const game = afterCatch();
    while (game.heroes.length === 2) advanceNights(game, commands);
    hold(game, null, 600);
    expect(game.lives).toBe(2);
  });

  test('is not rescued by someone who leaves and comes back on top of them', () => {
    const game = gameIn('#P     #.w#', party(3));
    until(game, () => game.heroes[1].x >= 40, [null, 'right', 'right']);
    hitHero(game, game.heroes[0]);
    advanceNights(game, [{}, {}, { leave: true }]);
    while (game.heroes.length === 2) advanceNights(game, [{}, {}, { join: 'hero' }]);
    expect([game.lives, game.score]).toEqual([2, 0]);
  });

  test('can be rescued any number of times, of which five a night are paid', () => {
    const game = gameIn('#P #.w#', party(2));
    const paid = Array.from({ length: 7 }, () => {
      hitHero(game, game.heroes[1]);
      return hold(game, null, 150).find(({ type }) => type === 'partner-rescued').points;
    });
    expect(paid).toEqual([300, 300, 300, 300, 300, 0, 0]);
    expect([game.score, game.lives]).toEqual([1500, 3]);
    beginNight(game);
    until(game, () => game.phase === 'playing');
    hitHero(game, game.heroes[1]);
    hold(game, null, 1);
    expect(game.score).toBe(1800);
  });

  test('costs a life at once in the plain game', () => {
    expect(afterCatch('#P          #.#').lives).toBe(2);
  });
});

describe('the maze', () => {
  const ROW = `#P${'.'.repeat(20)}owE#`;
  const eatUntil = (game, isDone) => {
    const counts = [];
    for (let ticks = 0; !isDone(); ticks++) {
      hold(game, [Math.floor(ticks / 150) % 2 ? 'left' : 'right'], 1);
      if (typesOf(game.events).includes('sweet-eaten'))
        counts.push(sweetsStillNeeded(SWEETS.of(game)));
    }
    return counts;
  };

  test.each([
    [1, 14],
    [2, 25],
    [4, 47],
  ])('is laid once for each of %i, and the count runs down by ones from %i', (heroes, needed) => {
    const game = gameIn(ROW, party(heroes));
    expect(sweetsStillNeeded(SWEETS.of(game))).toBe(needed);
    const counts = eatUntil(game, () => isGateOpen(game));
    expect(counts).toEqual(Array.from({ length: needed }, (_, i) => needed - 1 - i));
    expect(SWEETS.of(game).state.servings).toBe(heroes);
  });

  test('asks for more when someone joins, less when they leave, and never shuts its gate again', () => {
    const game = gameIn(ROW);
    advanceNights(game, [{}, { join: 'hero' }]);
    expect(sweetsStillNeeded(SWEETS.of(game))).toBe(25);
    advanceNights(game, [{}, { leave: true }]);
    expect(sweetsStillNeeded(SWEETS.of(game))).toBe(14);
    eatUntil(game, () => isGateOpen(game));
    advanceNights(game, [{}, { join: 'hero' }]);
    expect([isGateOpen(game), SWEETS.of(game).state.servings]).toEqual([true, 1]);
  });
});

test('a party’s pumpkin frightens for half as long', () => {
  const [alone, together] = [1, 2].map((heroes) => {
    const game = gameIn('#Po.#w#', party(heroes));
    until(game, () => frightTicksLeft(game) > 0, 'right');
    return frightTicksLeft(game);
  });
  expect(together / alone).toBeCloseTo(0.5, 1);
});

test('the king bears more from a party, and the maze gives them enough', () => {
  const game = gameIn('#Pwwwwwo.#K#', party(4));
  expect(woundsNeeded(KING.of(game), 0)).toBe(8);
  const events = hold(game, 'right', 120);
  expect([KING.of(game).state.wounds, typesOf(events).includes('maze-restocked')]).toEqual([
    5,
    true,
  ]);
  expect(wispsIn(game).filter(({ state }) => state !== 'saved')).toHaveLength(5);
});
