import { describe, expect, test } from 'vitest';
import { ALWAYS_CHASE, gameIn, ghostOf, heroOf, hold, until } from '../../../tests/support/games';
import { gameWithout } from '../../../tests/support/games-without';
import { seconds } from '../../rules/units';
import { MERCY } from '../mercy/mercy';
import { GRAVES, moodOfGrave } from './graves';

describe('a hand', () => {
  const moodIn = (game, tile) => moodOfGrave(GRAVES.of(game), tile).mood;

  test('rises only after a warning, holds a hero, and lets go', () => {
    const game = gameIn('#P+   #.#');
    until(game, () => moodIn(game, 2) !== 'quiet');
    expect(moodIn(game, 2)).toBe('stirring');
    expect(until(game, () => moodIn(game, 2) === 'holding')).toBe(seconds(0.8));
    hold(game, 'right', seconds(0.8));
    expect([heroOf(game).x < 20, GRAVES.of(game).state.grabs]).toEqual([true, [2]]);
    hold(game, 'right', seconds(0.7));
    expect(heroOf(game).x).toBe(50);
  });

  test('holds a ghost too', () => {
    const game = gameWithout([MERCY], '#G+      P#.#', {
      tuning: { ...ALWAYS_CHASE, ghostSpeed: 0 },
    });
    until(game, () => moodIn(game, 2) === 'holding');
    game.tuning.ghostSpeed = 700;
    hold(game, null, seconds(0.8));
    expect(ghostOf(game).x).toBeLessThan(20);
    until(game, () => game.phase === 'death');
  });
});
