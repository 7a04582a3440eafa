import { describe, expect, test } from 'vitest';
import { gameIn, hold, mazeOf, until } from '../../../tests/support/games';
import { STARTING_LIVES } from '../../rules/tuning';
import { seconds } from '../../rules/units';
import { HOWL_TICKS, HUNTER } from './hunter';

const HUNTED = { tuning: { heroSpeed: 600 }, mechanics: HUNTER.listed({ speed: 450 }) };
const huntIn = (game) => HUNTER.of(game).state;

describe('the hunter', () => {
  const ROOFS = mazeOf(
    `
    ###########
    #Po __    #
    #.####### #
    #     H   #
    ###########
    #G#########`,
    `
    00000000000
    01110022220
    01000000020
    01111112220
    00000000000
    00000000000`,
  );
  const hunted = () => gameIn(ROOFS, HUNTED);

  test('howls before it sets off, then finds its way to the hero', () => {
    const game = hunted();
    expect(until(game, () => huntIn(game).hunter !== null)).toBe(HUNTER.usual.waitTicks);
    expect(game.events).toMatchObject([{ type: 'hunter-howled' }]);
    const { x } = huntIn(game).hunter;
    hold(game, null, HOWL_TICKS - 1);
    expect(huntIn(game).hunter.x).toBe(x);
    expect(until(game, () => game.phase === 'death')).toBeLessThan(seconds(5));
  });

  test('climbs and leaps where no ghost could', () => {
    const game = gameIn(mazeOf('#P__  #G#.#', '02002000000'), HUNTED);
    game.board = { ...game.board, farthestTile: 5 };
    until(game, () => huntIn(game).hunter?.leapSteps > 0);
    expect(until(game, () => game.phase === 'death')).toBeLessThan(seconds(1));
  });

  test('is sent off by a pumpkin, and comes back later', () => {
    const game = hunted();
    until(game, () => huntIn(game).hunter?.state === 'hunting');
    until(game, () => huntIn(game).hunter === null, 'right');
    expect(until(game, () => huntIn(game).hunter !== null)).toBe(HUNTER.usual.sulkTicks);
    expect(game.lives).toBe(STARTING_LIVES);
  });
});
