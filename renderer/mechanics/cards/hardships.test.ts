import { describe, expect, test } from 'vitest';
import {
  biteOne,
  proveCards,
  ring,
  saveLine,
  streetWith,
  ticksUntil,
  wait,
} from '../../../tests/support/cards';
import { until } from '../../../tests/support/games';
import { walk } from '../../../tests/support/rings';
import { hitHero } from '../../rules/collisions';
import { frightTicksLeft } from '../../rules/fright';
import { isChaseWave } from '../../rules/targets';
import { paceOf } from '../../rules/travel';
import { POINTS } from '../../rules/tuning';
import { percentOf, seconds } from '../../rules/units';
import { DARKNESS, lightOf } from '../darkness/darkness';
import { HUNTER } from '../hunter/hunter';
import { SWEETS, sweetsNeeded } from '../sweets/sweets';
import { WISPS } from '../wisps/wisps';
import { HAND } from './cards';
import { HARDSHIPS } from './hardships';
import { stakesOf } from './stakes';

const paces = (game) => [game.heroes[0], game.ghosts[0]].map((it) => paceOf(game, it));

proveCards(HARDSHIPS, {
  blackout: {
    'leaves only the light of the line'({ light, lightPerWisp }, { street, plain }) {
      expect(DARKNESS.in(plain())).toBeUndefined();
      expect(lightOf(DARKNESS.of(street({ line: 5 })), 0)).toBe(light + 5 * lightPerWisp);
    },
  },

  guest: {
    'is one ghost more, after a death too'(_, { both }) {
      const ghosts = both({}, (game) => {
        const atDusk = game.ghosts.length;
        hitHero(game, game.heroes[0], 'ghost');
        wait(game, 1);
        return [atDusk, game.ghosts.length];
      });
      expect(ghosts.flat()).toEqual([3, 3, 4, 4]);
    },
  },

  werewolf: {
    'comes after so long, at a share of the hero’s speed'({ percent, waitTicks }, { street }) {
      const game = street();
      expect(ticksUntil(game, 'hunter-howled')).toBe(waitTicks);
      expect(HUNTER.of(game).tuning.speed).toBe(percentOf(game.tuning.heroSpeed, percent));
    },
  },

  stragglers: {
    'follow so far apart'({ spacing }, { street }) {
      const game = street({ line: 2 });
      walk(game, 'r8');
      const [first, second] = WISPS.of(game).state.wisps;
      expect(first.x - second.x).toBe(spacing);
    },
  },

  sleepless: {
    'has the chase go on with no break, and each sweet let a ghost out'(_, { both }) {
      const [plain, restless] = both({}, (game) => ({
        isAlwaysChase: Array.from({ length: 30 }).every(
          () => (wait(game, seconds(1)), isChaseWave(game)),
        ),
        sweets: game.tuning.sweetsPerRelease,
      }));
      expect([plain.isAlwaysChase, restless]).toEqual([false, { isAlwaysChase: true, sweets: 1 }]);
    },
  },

  rot: {
    'leaves a share of a pumpkin’s fright'({ percent }, { both }) {
      const [plain, rotten] = both({ road: 'o' }, (game) => {
        until(game, () => frightTicksLeft(game) > 0, 'right');
        return [game.frightEndsAt - game.clock, WISPS.of(game).tuning.frightPerWisp];
      });
      expect(rotten).toEqual(plain.map((it) => percentOf(it, percent)));
    },
  },

  chains: {
    'slow the hero for each wisp, up to a limit'({ percentPerWisp, mostPercent }, { street }) {
      const losses = [0, 3, mostPercent].map((line) => 100 - paces(street({ line }))[0]);
      expect(losses).toEqual([0, 3 * percentPerWisp, mostPercent]);
    },
  },

  padlock: {
    'has a night ask for more of its sweets, and never for more than all'(numbers, { street }) {
      const needed = [50, 100].map((percent) => {
        const game = street({ road: '.'.repeat(99), mechanics: SWEETS.listed({ percent }) });
        return sweetsNeeded(SWEETS.of(game));
      });
      expect(needed).toEqual([50 + numbers.laterPercent, 100]);
    },
  },

  fever: {
    'speeds up hero and ghosts alike'({ percent }, { street }) {
      expect(paces(street())).toEqual([percent, percent]);
    },
  },

  grudge: {
    'speeds ghosts up for each bite, up to a limit and until a death'(numbers, { street }) {
      const { percentPerBite, mostPercent } = numbers;
      const game = street();
      const gainAfter = (bites) => {
        for (let i = 0; i < bites; i++) biteOne(game);
        return paces(game)[1] - 100;
      };
      const gains = [0, 2, Math.ceil(mostPercent / percentPerBite)].map(gainAfter);
      hitHero(game, game.heroes[0], 'ghost');
      wait(game, 1);
      expect([...gains, gainAfter(0)]).toEqual([0, 2 * percentPerBite, mostPercent, 0]);
    },
  },
});

describe('stakes', () => {
  /** For sweets, a ring, a bite, and a save with its chain. A pumpkin's own few are never raised. */
  function scoreIn(game) {
    walk(game, 'r5');
    ring(game);
    biteOne(game);
    saveLine(game);
    return game.score - POINTS.pumpkin;
  }
  const situation = { rims: [12], road: '..' };
  const plain = () => scoreIn(streetWith({}, situation));

  test('hardships that are held add up, and raise all points', () => {
    const pays = HARDSHIPS.blackout.numbers.pays + HARDSHIPS.padlock.numbers.pays;
    const game = streetWith({ blackout: 1, padlock: 1 }, situation);
    expect(stakesOf(HAND.of(game))).toBe(100 + pays);
    expect(scoreIn(game)).toBe(percentOf(plain(), 100 + pays));
  });

  test('one that is only a road’s pays nothing', () => {
    const game = streetWith({}, { ...situation, cards: { given: ['blackout'] } });
    expect([DARKNESS.in(game) !== undefined, scoreIn(game)]).toEqual([true, plain()]);
  });
});
