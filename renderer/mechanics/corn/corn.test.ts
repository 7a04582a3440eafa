import { describe, expect, test } from 'vitest';
import { ALWAYS_CHASE, ghostOf, heroOf, hold, until } from '../../../tests/support/games';
import { gameWithout } from '../../../tests/support/games-without';
import { seconds } from '../../rules/units';
import { MERCY } from '../mercy/mercy';

describe('corn', () => {
  const ring = `
    ##############
    #P  YYYYYY####
    # ####### ####
    # ####### ####
    #G        #.##
    ##############`;

  test('sends the ghosts to where they last saw the hero', () => {
    const game = gameWithout([MERCY], ring, { tuning: ALWAYS_CHASE });
    until(game, () => heroOf(game).x === 90, 'right');
    expect(ghostOf(game).target.x).toBeLessThan(35);
  });

  test('hides nobody for long', () => {
    const game = gameWithout([MERCY], ring, { tuning: { ...ALWAYS_CHASE, ghostSpeed: 0 } });
    const events = hold(game, 'right', seconds(4));
    expect(events.map(({ type }) => type)).toContain('hero-given-away');
    expect(ghostOf(game).target).toEqual({ x: 90, y: 10 });
  });
});
