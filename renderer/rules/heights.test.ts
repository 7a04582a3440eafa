import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyMaze } from '../../tests/support/arbitraries';
import { cheapestCosts } from '../../tests/support/contract-moves';
import { gameIn, heroOf, hold, mazeOf, until } from '../../tests/support/games';
import { Errand } from '../bot/errand';
import { BUILDS, CHOSEN_BUILDS } from './builds';
import { LEASH } from './leash';
import { advanceNights } from './nights';
import { STARTING_LIVES } from './tuning';
import { seconds } from './units';

const as = (build, tuning = {}) => ({ builds: [build], tuning: { heroSpeed: 600, ...tuning } });
const STREET = mazeOf('#PH. #.#', '02002000');

describe('a leap', () => {
  test('crosses a street at a walking pace, and eats nothing in it', () => {
    const game = gameIn(STREET, as('nimble'));
    expect(until(game, () => heroOf(game).x === 40, 'right')).toBe(30);
    expect(game.score).toBe(0);
  });

  test('gives way to the ladder when the command says to descend', () => {
    const game = gameIn(STREET, as('nimble'));
    for (let i = 0; i < 100; i++) advanceNights(game, [{ dir: 3, descends: true }]);
    expect([heroOf(game).x, game.sweetsLeft]).toEqual([30, 1]);
  });

  test('cannot be turned round in mid-air', () => {
    const game = gameIn(STREET, as('nimble'));
    hold(game, 'right', 10);
    hold(game, 'left', 20);
    expect(heroOf(game)).toMatchObject({ x: 40, dir: 'left' });
  });

  test('passes over a ghost in the street, which cannot follow', () => {
    const game = gameIn(mazeOf('#P G #.#', '02002000'), as('nimble'));
    for (const dir of ['right', 'left', 'right']) hold(game, dir, seconds(1));
    expect([game.lives, heroOf(game).x]).toEqual([STARTING_LIVES, 40]);
  });
});

test('a climber goes up a bare wall, more slowly than by ladder', () => {
  const game = gameIn(mazeOf('#P #.#', '002000'), as('climber'));
  expect(until(game, () => heroOf(game).x === 20, 'right')).toBe(70);
});

test('a heavy hero shrugs off one hit a life', () => {
  const game = gameIn('#P  G#.#', as('heavy'));
  const events = hold(game, null, seconds(1)).map(({ type }) => type);
  expect(events).toContain('hero-shrugged');
  expect(game.lives).toBe(STARTING_LIVES);
  until(game, () => game.phase === 'ready');
  expect([game.lives, game.heroes[0].isTough]).toEqual([STARTING_LIVES - 1, true]);
});

test('"go there" reaches any tile in the time of the cheapest route, and stops on it', () => {
  fc.assert(
    fc.property(
      anyMaze,
      fc.constantFrom(...CHOSEN_BUILDS),
      fc.nat(),
      fc.constantFrom(600, 940),
      (drawn, build, pick, heroSpeed) => {
        const game = gameIn(
          { ...drawn, tiles: drawn.tiles.replaceAll('G', ' ') },
          as(build, { heroSpeed }),
        );
        game.sweetsLeft = Infinity;
        const costs = cheapestCosts(drawn, [drawn.tiles.indexOf('P')], BUILDS[build].abilities);
        const reachable = [...costs.keys()].filter((tile) => costs[tile] < Infinity);
        const errand = new Errand(reachable[pick % reachable.length]);
        let ticks = 0;
        for (
          let command;
          (command = errand.commandFor(game, game.heroes[0])) && ticks < 5000;
          ticks++
        ) {
          advanceNights(game, [command]);
        }
        const { x, y } = heroOf(game);
        expect((y / 10) * drawn.width + x / 10).toBe(errand.goal);
        // Turning round for a leap takes a stop, which may cost a tick.
        const ideal = Math.ceil((costs[errand.goal] * 6000) / heroSpeed);
        expect(ticks - ideal).toBeLessThanOrEqual(3);
      },
    ),
    { numRuns: 400 },
  );
});

test('in a maze that scrolls, heroes cannot part by more than a screen', () => {
  const game = gameIn(`#${' '.repeat(60)}P${' '.repeat(60)}#.#`, { roles: ['hero', 'hero'] });
  hold(game, ['left', 'right'], seconds(10));
  expect(Math.abs(heroOf(game, 1).x - heroOf(game, 0).x - LEASH.width)).toBeLessThanOrEqual(10);
  hold(game, ['right', 'right'], seconds(10));
  expect(heroOf(game, 1).x).toBe(1210);
});
