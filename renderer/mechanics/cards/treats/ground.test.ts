import { expect } from 'vitest';
import {
  bittenIn,
  chainOf,
  countOf,
  ghostAhead,
  goDownRoad,
  proveCards,
  rimsOf,
  ring,
  saveLine,
  ticksUntil,
  wait,
} from '../../../../tests/support/cards';
import { makeSafe } from '../../../../tests/support/keepers';
import { litIn, standGhost, walk } from '../../../../tests/support/rings';
import { paceOf } from '../../../rules/travel';
import { percentOf, seconds, STEPS_PER_TILE } from '../../../rules/units';
import { GROUND } from './ground';

/** The hero stands on the rim of the first block, which is lit. That reaches across to column 4. */
function onLitRim(street, rims = [12]) {
  const game = street({ rims });
  ring(game);
  return game;
}

const ghostPaceAt = (game, column) => paceOf(game, standGhost(game, [column, 1]));

proveCards(GROUND, {
  sanctuary: {
    'slows a ghost on hallowed ground'({ percent }, { street }) {
      const game = onLitRim(street);
      expect([ghostPaceAt(game, 4), ghostPaceAt(game, 5)]).toEqual([percent, 100]);
    },
  },

  pilgrim: {
    'speeds the hero up on hallowed ground'({ addsPercent }, { street }) {
      const game = onLitRim(street);
      const paces = ['r3', 'r'].map((way) => (walk(game, way), paceOf(game, game.heroes[0])));
      expect(paces).toEqual([100 + addsPercent, 100]);
    },
  },

  coals: {
    'bite a ghost that treads on a ring while it is fresh'({ lastsTicks }, { street }) {
      const bittenAt = (column, after) => {
        const game = onLitRim(street);
        wait(game, after);
        standGhost(game, [column, 1]);
        return bittenIn(wait(game, 1));
      };
      const soon = lastsTicks - seconds(0.2);
      expect([bittenAt(4, soon), bittenAt(5, 0), bittenAt(4, lastsTicks)]).toEqual([[0], [], []]);
    },
  },

  terrace: {
    'adds to a ring for each lit block beside it'({ addsPercent }, { both }) {
      const [plain, raised] = both({ rims: rimsOf(4) }, (game) =>
        [0, 2, 1, 3].map((block) => ring(game, block).points),
      );
      const beside = [0, 0, 2, 1];
      expect(raised).toEqual(plain.map((it, i) => percentOf(it, 100 + addsPercent * beside[i])));
    },
  },

  treacle: {
    'slows a ghost for a while where a sweet was eaten'({ lastsTicks, percent }, { street }) {
      const game = street({ road: ' .' });
      walk(game, 'r4');
      expect([ghostPaceAt(game, 2), ghostPaceAt(game, 3)]).toEqual([100, percent]);
      wait(game, lastsTicks - seconds(0.5));
      expect(ghostPaceAt(game, 3)).toBe(percent);
      wait(game, seconds(0.5));
      expect(ghostPaceAt(game, 3)).toBe(100);
    },
  },

  threshold: {
    'strikes a ghost that comes at a hero on hallowed ground, once in so long'(
      numbers,
      { street },
    ) {
      const game = makeSafe(onLitRim(street));
      ghostAhead(game, STEPS_PER_TILE);
      expect(bittenIn(wait(game, 1))).toEqual([0]);
      ghostAhead(game, STEPS_PER_TILE);
      expect(ticksUntil(game, 'bolt-struck')).toBe(numbers.everyTicks);
    },
    'does nothing on dark ground'(_, { street }) {
      const game = street({ rims: [12] });
      ghostAhead(game, STEPS_PER_TILE);
      expect(bittenIn(wait(game, 5))).toEqual([]);
    },
  },

  tithe: {
    'pays for each lit block, every so often'({ everyTicks, points }, { street }) {
      const game = street({ rims: rimsOf(3) });
      wait(game, everyTicks);
      expect(game.score).toBe(0);
      chainOf(game, 2);
      const before = game.score;
      wait(game, 3 * everyTicks);
      expect(game.score - before).toBe(3 * 2 * points);
    },
  },

  bonfire: {
    'lights the nearest dark blocks when a long line is saved'({ wisps, blocks }, { street }) {
      const lit = [wisps, wisps - 1].map((line) => {
        const game = street({ rims: rimsOf(blocks + 2), line });
        goDownRoad(game);
        saveLine(game);
        return litIn(game);
      });
      expect(lit).toEqual([Array.from({ length: blocks }, (_, i) => 2 + i), []]);
    },
  },

  wellspring: {
    'adds a wisp every so often on hallowed ground'({ everyTicks }, { street }) {
      const game = onLitRim(street);
      const gained = () => countOf(wait(game, 3 * everyTicks), 'wisp-woke');
      expect(gained()).toBe(3);
      walk(game, 'r4');
      expect(gained()).toBe(0);
    },
  },
});
