import { expect, test } from 'vitest';
import {
  countOf,
  ghostAhead,
  goDownRoad,
  pressSpecial,
  proveCards,
  standOnLine,
  streetWith,
  ticksUntil,
  wait,
} from '../../../tests/support/cards';
import { until } from '../../../tests/support/games';
import { ledBy, standGhost, walk } from '../../../tests/support/rings';
import { targetOf } from '../../rules/targets';
import { paceOf } from '../../rules/travel';
import { STEPS_PER_TILE } from '../../rules/units';
import { HAND } from './cards';
import { numbersOf } from './deck';
import { SPECIALS } from './specials';

const PLENTY = 12;

/** What is true of them all. `cast` is the event of its going off. */
const costsAndRests = (cast) => ({
  'costs so many wisps, and is refused with fewer'({ cost }, { street }) {
    const game = street({ line: cost + 1 });
    goDownRoad(game);
    expect([countOf(pressSpecial(game), cast), ledBy(game)]).toEqual([1, 1]);
    const poor = pressSpecial(street({ line: Math.max(0, cost - 1) }));
    expect(countOf(poor, 'special-refused')).toBe(Number(cost > 0));
  },
  'rests for so long, and says when it is ready'({ restTicks }, { street }) {
    const game = street({ line: 2 * PLENTY });
    pressSpecial(game);
    expect(pressSpecial(game).map(({ type }) => type)).toEqual(['special-refused']);
    expect(1 + ticksUntil(game, 'special-ready')).toBe(restTicks);
    expect(countOf(pressSpecial(game), cast)).toBe(1);
  },
});

proveCards(SPECIALS, {
  dash: {
    ...costsAndRests('hero-dashed'),
    'is quick for a moment'({ lastsTicks, percent }, { street }) {
      const game = street({ line: PLENTY });
      pressSpecial(game);
      const paces = [lastsTicks - 2, 1].map((it) => (wait(game, it), paceOf(game, game.heroes[0])));
      expect(paces).toEqual([percent, 100]);
    },
    'goes through a ghost'(_, { both }) {
      const catches = both({ line: PLENTY }, (game) => {
        ghostAhead(game, 2 * STEPS_PER_TILE);
        pressSpecial(game);
        return countOf(walk(game, 'r4'), 'hero-caught');
      });
      expect(catches).toEqual([1, 0]);
    },
    'guards the line for a while'({ guardsTicks }, { street }) {
      const game = street({ line: PLENTY });
      goDownRoad(game);
      pressSpecial(game);
      standOnLine(game);
      expect(2 + ticksUntil(game, 'wisps-stolen')).toBe(guardsTicks);
    },
  },

  flash: {
    ...costsAndRests('lantern-flashed'),
    'frightens the ghosts in reach for a while'({ reach, lastsTicks }, { street }) {
      const game = street({ line: PLENTY });
      const ghosts = [0, 1].map((beyond) => ghostAhead(game, reach + beyond, beyond));
      pressSpecial(game);
      expect(ghosts.map(({ frightened }) => frightened)).toEqual([true, false]);
      expect(1 + until(game, () => !ghosts[0].frightened)).toBe(lastsTicks);
    },
    'never cuts a fright short'({ reach, lastsTicks }, { street }) {
      const game = street({ line: PLENTY });
      ghostAhead(game, reach);
      const endsAt = (game.frightEndsAt = game.clock + 2 * lastsTicks);
      pressSpecial(game);
      expect(game.frightEndsAt).toBe(endsAt);
    },
  },

  scarecrow: {
    ...costsAndRests('decoy-dropped'),
    'draws the ghosts until it falls'({ lastsTicks }, { street }) {
      const game = street({ line: PLENTY });
      const [ghost, falls] = [standGhost(game, [60, 1]), game.clock + lastsTicks];
      pressSpecial(game);
      walk(game, 'r5');
      wait(game, falls - game.clock);
      expect(targetOf(game, ghost)).toEqual({ x: STEPS_PER_TILE, y: STEPS_PER_TILE });
      wait(game, 1);
      expect(ghost.orders).toBe(null);
    },
  },

  whistle: {
    ...costsAndRests('whistle-blown'),
    'calls the wisps in earshot'({ reach }, { street }) {
      const game = street({ road: ` ${'w'.repeat(20)}`, line: PLENTY });
      const called = countOf(pressSpecial(game), 'wisp-woke');
      expect(called).toBe(Math.floor(reach / STEPS_PER_TILE) - 1);
    },
  },
});

test('one press sets off every Special held, for that player alone, who rests as the slowest does', () => {
  const game = streetWith({ dash: 1, whistle: 1 }, { line: PLENTY, roles: ['hero', 'hero'] });
  const types = pressSpecial(game).map(({ type }) => type);
  const rests = ['dash', 'whistle'].map((name) => numbersOf(HAND.of(game), name).restTicks);
  const readyAts = HAND.of(game).state.specials.map(({ readyAt }) => readyAt);
  expect(types).toEqual(expect.arrayContaining(['hero-dashed', 'whistle-blown']));
  expect(readyAts).toEqual([Math.max(...rests), 0, 0, 0]);
});

test('a press during a bite is kept for its end', () => {
  const game = streetWith({ dash: 1 }, { line: PLENTY, tuning: { biteFreezeTicks: 10 } });
  ghostAhead(game, STEPS_PER_TILE).frightened = true;
  until(game, () => game.phase === 'bite', 'right');
  expect(countOf(pressSpecial(game), 'hero-dashed')).toBe(0);
  expect(countOf(wait(game, 1), 'hero-dashed')).toBe(1);
});
