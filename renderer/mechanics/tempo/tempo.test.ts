import { describe, expect, test } from 'vitest';
import { gather, hourWith, pass, until } from '../../../tests/support/hours';
import { LEFT } from '../../maze/direction';
import { hitHero } from '../../rules/collisions';
import { GETTING_UP } from '../getting-up/getting-up';
import { beginPour } from '../wisps/pouring';
import { WISPS } from '../wisps/wisps';
import { TEMPO } from './tempo';

const tempoOf = (game) => TEMPO.of(game).state.tempo;

function save(game, count) {
  gather(game, count);
  beginPour(WISPS.of(game), game.heroes[0], { x: 0, y: 0 });
  return until(game, 'save-ended');
}

describe('the tempo', () => {
  test('rises more for one long save than for two short ones, and multiplies the next', () => {
    const [long, short] = [hourWith(), hourWith()];
    expect(save(long, 20).points).toBe(210 * 20);
    for (const count of [10, 10]) save(short, count);
    expect([long, short].map(tempoOf)).toEqual([2, 1]);
    expect(save(long, 3).points).toBe(2 * 6 * 20);
  });

  test('speeds up hero and ghosts alike', () => {
    const stridesAt = (momentum) => {
      const game = hourWith({ firstGhosts: 1 });
      TEMPO.of(game).state.momentum = momentum;
      pass(game, 1);
      const actors = [game.heroes[0], game.ghosts[0]];
      const before = actors.map(({ x, y }) => ({ x, y }));
      pass(game, 9, { dir: LEFT });
      return actors.map(({ x, y }, i) => Math.abs(x - before[i].x) + Math.abs(y - before[i].y));
    };
    const [slow, fast] = [0, 9 * TEMPO.usual.momentumPerTempo].map(stridesAt);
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
    expect([tempoOf(game), game.phase, game.lives]).toEqual([1, 'playing', lives]);
    expect(until(game, 'hero-arrived').at).toEqual({ x, y });
    expect(game.clock - clock).toBe(1 + GETTING_UP.usual.downTicks);
    hitHero(game, hero);
    expect(hero.caughtAt).toBe(null);
  });
});
