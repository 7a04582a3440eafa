import { expect } from 'vitest';
import {
  chainOf,
  countOf,
  pressSpecial,
  proveCards,
  rimsOf,
  ring,
  ticksUntil,
  wait,
} from '../../../../tests/support/cards';
import { standHero } from '../../../../tests/support/keepers';
import { walk } from '../../../../tests/support/rings';
import { hitHero } from '../../../rules/collisions';
import { paceOf } from '../../../rules/travel';
import { SHRUG_TICKS } from '../../../rules/tuning';
import { percentOf, seconds, STEPS_PER_TILE } from '../../../rules/units';
import { SWEETS, sweetsNeeded } from '../../sweets/sweets';
import { SPEED } from './speed';

const heroPace = (game) => paceOf(game, game.heroes[0]);

proveCards(SPEED, {
  rush: {
    'speeds the hero up after so many sweets, until there is a gap'(numbers, { street }) {
      const { sweets, gapTicks, percent } = numbers;
      const game = street({ road: '.'.repeat(sweets + 1) });
      const after = (way) => (walk(game, way), heroPace(game));
      expect([after(`r${sweets - 1}`), after('r')]).toEqual([100, percent]);
      wait(game, gapTicks);
      expect([heroPace(game), after('r')]).toEqual([100, 100]);
    },
  },

  tailwind: {
    'speeds the hero up for each wisp, up to a limit'({ percentPerWisp, mostPercent }, { street }) {
      const gains = [0, 5, mostPercent + 5].map((line) => heroPace(street({ line })) - 100);
      expect(gains).toEqual([0, 5 * percentPerWisp, mostPercent]);
    },
  },

  magnet: {
    'eats the sweets in reach'({ reach }, { both }) {
      const eaten = both({ road: '.'.repeat(20) }, (game) => countOf(wait(game, 2), 'sweet-eaten'));
      expect(eaten).toEqual([0, Math.floor(reach / STEPS_PER_TILE)]);
    },
  },

  lark: {
    'adds to the rings that come early in a night'({ firstTicks, addsPercent }, { both }) {
      const [plain, raised] = both({ rims: rimsOf(2) }, (game) => {
        wait(game, firstTicks - seconds(2));
        return chainOf(game, 2).map(({ points }) => points);
      });
      expect(raised).toEqual([percentOf(plain[0], 100 + addsPercent), plain[1]]);
    },
  },

  afterglow: {
    'keeps the hero from harm for a while after a ring'({ lastsTicks }, { street }) {
      const isCaughtAfter = (ticks) => {
        const game = street({ rims: [12] });
        ring(game);
        wait(game, ticks);
        hitHero(game, game.heroes[0], 'ghost');
        return game.heroes[0].caughtAt !== null;
      };
      expect([lastsTicks - seconds(0.2), lastsTicks].map(isCaughtAfter)).toEqual([false, true]);
    },
  },

  bellows: {
    'bring the Special back sooner for each wisp woken'({ savesTicks }, { both }) {
      const situation = { road: `${' '.repeat(20)}www`, beside: { whistle: 1 } };
      const [plain, blown] = both(situation, (game) => {
        pressSpecial(game);
        standHero(game, [20, 1]);
        walk(game, 'r4');
        return ticksUntil(game, 'special-ready');
      });
      expect(plain - blown).toBe(3 * savesTicks);
    },
  },

  helmet: {
    'gives a shield at the dusk of every so many nights'({ onceIn }, { street }) {
      const nights = [1, 2, 3, 4, 5, 6];
      const shields = nights.map((firstNight) => street({ firstNight }).heroes[0].isTough);
      expect(shields).toEqual(nights.map((night) => night % onceIn === 0));
    },
    'takes one hit, and is not back after a death'({ onceIn }, { street }) {
      const game = street({ firstNight: onceIn });
      const hits = [1, 2, 3].map(() => {
        wait(game, SHRUG_TICKS);
        hitHero(game, game.heroes[0], 'ghost');
        return game.events.at(-1).type;
      });
      expect(hits).toEqual(['hero-shrugged', 'hero-caught', 'hero-caught']);
    },
  },

  key: {
    'has a night ask for so many fewer of its sweets'({ soonerPercent }, { both }) {
      const situation = { road: '.'.repeat(99), mechanics: SWEETS.listed({ percent: 70 }) };
      const needed = both(situation, (game) => sweetsNeeded(SWEETS.of(game)));
      expect(needed).toEqual([70, 70 - soonerPercent]);
    },
  },
});
