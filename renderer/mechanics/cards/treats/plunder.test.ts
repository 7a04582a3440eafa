import { expect } from 'vitest';
import {
  biteOne,
  columnOf,
  countOf,
  goDownRoad,
  proveCards,
  ring,
  saveLine,
  ticksUntil,
  wait,
} from '../../../../tests/support/cards';
import { recordRun } from '../../../../tests/support/endless';
import { ledBy, ofType, standGhost, walk } from '../../../../tests/support/rings';
import { paceOf } from '../../../rules/travel';
import { percentOf } from '../../../rules/units';
import { CROSSROADS } from '../../crossroads/crossroads';
import { choicesAt } from '../../crossroads/offers';
import { PURSE, wispsInPurse } from '../../purse/purse';
import { countHeldBy } from '../../wisps/lines';
import { WISPS } from '../../wisps/wisps';
import { PLUNDER } from './plunder';

/** The first ghost has just taken the last four of six wisps. */
function robbed(street) {
  const game = street({ line: 6 });
  goDownRoad(game);
  const fourthLast = WISPS.of(game).state.wisps[2];
  Object.assign(standGhost(game, [1, 1]), { x: fourthLast.x });
  expect(ofType(wait(game, 1), 'wisps-stolen')).toMatchObject([{ count: 4 }]);
  return game;
}

proveCards(PLUNDER, {
  homesick: {
    'brings a stolen wisp back every so often'({ everyTicks }, { street }) {
      const game = robbed(street);
      standGhost(game, [40, 1]);
      expect(countOf(wait(game, 3 * everyTicks), 'wisp-regained')).toBe(3);
      expect([ledBy(game), countHeldBy(WISPS.of(game), 0)]).toEqual([5, 1]);
    },
  },

  potato: {
    'strikes a thief so long after its theft, and the wisps come back'({ fuseTicks }, { street }) {
      const game = robbed(street);
      standGhost(game, [40, 1]);
      expect([ticksUntil(game, 'ghost-bitten'), ledBy(game)]).toEqual([fuseTicks, 6]);
    },
  },

  millstone: {
    'slows a ghost that holds wisps, and no other'({ percent }, { street }) {
      const game = robbed(street);
      expect(game.ghosts.map((it) => paceOf(game, it))).toEqual([percent, 100, 100]);
    },
  },

  pickpocket: {
    'banks wisps for a bite'({ wisps }, { both }) {
      expect(both({}, (game) => (biteOne(game), wispsInPurse(game)))).toEqual([0, wisps]);
    },
  },

  hoard: {
    'adds to a ring for each wisp in the purse, up to a limit'(numbers, { both }) {
      const { percentPerWisp, mostPercent } = numbers;
      for (const atFirst of [0, 20, mostPercent + 50]) {
        const situation = { rims: [12], mechanics: PURSE.listed({ atFirst }) };
        const [plain, raised] = both(situation, (game) => ring(game).points);
        const added = Math.min(mostPercent, percentPerWisp * atFirst);
        expect(raised).toBe(percentOf(plain, 100 + added));
      }
    },
  },

  encore: {
    'gives one wisp back for every so many saved'({ onceIn }, { both }) {
      const lines = both({ line: 13 }, (game) => (saveLine(game), ledBy(game)));
      expect(lines).toEqual([0, Math.floor(13 / onceIn)]);
    },
  },

  ransom: {
    'pays points and wisps for each one won back'({ points, wisps }, { street, plain }) {
      const [without, held] = [plain, street].map((begin) => {
        const game = robbed(begin);
        standGhost(game, [columnOf(game) + 1, 1]).frightened = true;
        expect(countOf(walk(game, 'r'), 'wisp-regained')).toBe(4);
        return game;
      });
      expect([held.score - without.score, wispsInPurse(held)]).toEqual([4 * points, 4 * wisps]);
    },
  },

  haggler: {
    'takes a share off all that the pedlar asks'({ discountPercent }, { level }) {
      const { game } = recordRun({ hand: ['haggler'], levels: { haggler: level }, stop: 'pedlar' });
      const { card, improvement, life } = CROSSROADS.of(game).tuning.prices;
      const priceOf = (name) => choicesAt(CROSSROADS.of(game)).find((it) => it.type === name).price;
      expect(['card', 'improve', 'life'].map(priceOf)).toEqual(
        [card, improvement, life].map((it) => percentOf(it, 100 - discountPercent)),
      );
    },
  },
});
