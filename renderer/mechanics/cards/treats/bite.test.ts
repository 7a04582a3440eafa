import { expect } from 'vitest';
import {
  biteOne,
  bittenIn,
  countOf,
  ghostAhead,
  goDownRoad,
  goRound,
  proveCards,
  ring,
  saveLine,
  shutAway,
  standOnLine,
  ticksUntil,
  wait,
} from '../../../../tests/support/cards';
import { until } from '../../../../tests/support/games';
import { makeSafe } from '../../../../tests/support/keepers';
import { ledBy, standGhost, walk } from '../../../../tests/support/rings';
import { TILE } from '../../../maze/maze';
import { hitHero } from '../../../rules/collisions';
import { frightTicksLeft } from '../../../rules/fright';
import { percentOf, STEPS_PER_TILE } from '../../../rules/units';
import { BITE } from './bite';

proveCards(BITE, {
  fangs: {
    'bite a ghost that would rob the line, once in so long'({ everyTicks }, { street }) {
      const secondTryAfter = (ticks) => {
        const game = street({ line: 6 });
        goDownRoad(game);
        expect([bittenIn(standOnLine(game)), ledBy(game)]).toEqual([[0], 6]);
        shutAway(game);
        wait(game, ticks - 1);
        const events = standOnLine(game);
        return [countOf(events, 'wisps-bit'), countOf(events, 'wisps-stolen')];
      };
      expect(secondTryAfter(everyTicks)).toEqual([1, 0]);
      expect(secondTryAfter(everyTicks - 1)).toEqual([0, 1]);
    },
  },

  pinata: {
    'adds wisps to the line for a bite'({ wisps }, { both }) {
      expect(both({}, (game) => (biteOne(game), ledBy(game)))).toEqual([0, wisps]);
    },
  },

  feast: {
    'makes a fright longer for a bite'({ addsTicks }, { both }) {
      const [plain, fed] = both({}, (game) => (biteOne(game), frightTicksLeft(game)));
      expect(fed - plain).toBe(addsTicks);
    },
    'begins no fright of its own'(_, { street }) {
      const game = street({ rims: [12] });
      standGhost(game, [5, 1]);
      expect([bittenIn(goRound(game)), frightTicksLeft(game)]).toEqual([[0], 0]);
    },
  },

  firework: {
    'bites from a save, and farther for each wisp'({ reach, reachPerWisp }, { street }) {
      for (const line of [1, 10]) {
        const game = street({ line });
        const farthest = STEPS_PER_TILE + reach + reachPerWisp * line;
        for (const beyond of [0, 1]) ghostAhead(game, farthest + beyond, beyond);
        expect(bittenIn(saveLine(game))).toEqual([0]);
      }
    },
  },

  trophy: {
    'adds to rings for each bite of the night, up to a limit'(numbers, { both }) {
      const { percentPerBite, mostPercent } = numbers;
      for (const bites of [0, 2, Math.ceil(mostPercent / percentPerBite) + 1]) {
        const [plain, raised] = both({ rims: [12] }, (game) => {
          for (let i = 0; i < bites; i++) biteOne(game);
          hitHero(game, game.heroes[0], 'ghost');
          return ring(game).points;
        });
        expect(raised).toBe(percentOf(plain, 100 + Math.min(mostPercent, percentPerBite * bites)));
      }
    },
  },

  draught: {
    'keeps a bitten ghost down for longer'({ addsTicks }, { both }) {
      const [plain, drugged] = both({}, (game) => {
        const ghost = Object.assign(ghostAhead(game, STEPS_PER_TILE), { frightened: true });
        walk(makeSafe(game), 'r');
        return until(game, () => ghost.state === 'roaming');
      });
      expect(drugged - plain).toBe(addsTicks);
    },
  },

  domino: {
    'passes a bite on from ghost to ghost, while each is in reach'({ reach }, { street }) {
      const bittenWithGap = (gap) => {
        const game = street();
        ghostAhead(game, STEPS_PER_TILE + reach, 1);
        ghostAhead(game, STEPS_PER_TILE + reach + gap, 2);
        return bittenIn(biteOne(game));
      };
      expect(bittenWithGap(reach)).toEqual([0, 1, 2]);
      expect(bittenWithGap(reach + 1)).toEqual([0, 1]);
    },
  },

  regrowth: {
    'has a pumpkin grow back after so long'({ growsTicks }, { street }) {
      const game = street({ road: 'o' });
      const pumpkins = () => game.food.filter((it) => it === TILE.pumpkin).length;
      const atFirst = pumpkins();
      until(game, () => pumpkins() < atFirst, 'right');
      // It is laid as the next tick begins.
      expect(ticksUntil(game, 'pumpkin-sprouted')).toBe(growsTicks + 1);
      expect(pumpkins()).toBe(atFirst);
    },
  },
});
