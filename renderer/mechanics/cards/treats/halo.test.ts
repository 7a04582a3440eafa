import { expect } from 'vitest';
import {
  bittenIn,
  countOf,
  ghostAhead,
  goRound,
  proveCards,
  rimsOf,
  ring,
  wait,
} from '../../../../tests/support/cards';
import { litIn, ofType, walk } from '../../../../tests/support/rings';
import { paceOf } from '../../../rules/travel';
import { percentOf, seconds } from '../../../rules/units';
import { GREED, hurryOf } from '../../greed/greed';
import { RINGS } from '../../rings/rings';
import { WISPS } from '../../wisps/wisps';
import { HALO } from './halo';

/** The shortest rim of at least so many tiles, and the longest of fewer. */
const rimsAbout = (tiles) => [2 * Math.ceil(tiles / 2), 2 * Math.ceil(tiles / 2) - 2];

proveCards(HALO, {
  lasso: {
    'closes a ring with so many wisps fewer'({ tiles }, { street }) {
      const needed = 24 - RINGS.usual.grace - tiles;
      const lit = [needed, needed - 1].map((line) => {
        const game = street({ rims: [24], line });
        walk(game, 'r9 d3 l9 u3');
        return litIn(game);
      });
      expect(lit).toEqual([[0], []]);
    },
  },

  corona: {
    'makes a flash reach so much farther'({ reach }, { street, plain }) {
      const farthest = ring(plain({ rims: [12] })).reach + reach;
      const game = street({ rims: [12] });
      for (const beyond of [0, 1]) ghostAhead(game, 30 + farthest + beyond, beyond);
      expect(bittenIn(goRound(game))).toEqual([0]);
    },
  },

  cathedral: {
    'adds to a ring of so many blocks, and to no smaller one'({ blocks, addsPercent }, { both }) {
      const pointsFor = (count) =>
        both({ rims: rimsOf(blocks) }, (game) => ring(game, 0, count - 1).points);
      const [[plain, raised], [small, same]] = [pointsFor(blocks), pointsFor(blocks - 1)];
      expect([raised, same]).toEqual([percentOf(plain, 100 + addsPercent), small]);
    },
  },

  bell: {
    'slows every ghost for a while after a long ring'({ tiles, percent, lastsTicks }, { street }) {
      const [long, short] = rimsAbout(tiles).map((rim) => street({ rims: [rim] }));
      const paces = () => [long, short].map((game) => paceOf(game, game.ghosts[2]));
      for (const game of [long, short]) ring(game);
      expect(paces()).toEqual([percent, 100]);
      wait(long, lastsTicks - seconds(0.2));
      expect(paces()).toEqual([percent, 100]);
      wait(long, seconds(0.2));
      expect(paces()).toEqual([100, 100]);
    },
  },

  procession: {
    'lets a line be so much longer before ghosts hurry'({ wisps }, { street }) {
      const hurries = [0, 1].map((more) =>
        hurryOf(GREED.of(street({ line: GREED.usual.beyond + wisps + more }))),
      );
      expect(hurries).toEqual([0, GREED.usual.percentPerWisp]);
    },
    'adds to a ring for each wisp, up to a limit'({ percentPerWisp, mostPercent }, { both }) {
      for (const line of [12, Math.ceil(mostPercent / percentPerWisp) + 5]) {
        const [plain, raised] = both({ rims: [12], line }, (game) => ring(game).points);
        expect(raised).toBe(percentOf(plain, 100 + Math.min(mostPercent, percentPerWisp * line)));
      }
    },
  },

  nursery: {
    'turns so many sweets into sleeping wisps'({ wisps }, { street }) {
      const game = street({ road: '.'.repeat(wisps + 9) });
      expect([WISPS.of(game).state.wisps.length, game.sweetsLeft]).toEqual([wisps, 10]);
    },
  },

  wildfire: {
    'lights one block more beside a long ring'({ tiles }, { street }) {
      const lit = rimsAbout(tiles).map((rim) => {
        const game = street({ rims: [12, rim, 12, 12] });
        ring(game, 1);
        return litIn(game);
      });
      expect(lit).toEqual([[0, 1], [1]]);
    },
  },

  lodgers: {
    'frees a wisp for every so many tiles of rim, and adds to the ring'(numbers, { both }) {
      const [plain, lodged] = both({ rims: [24] }, goRound);
      const [before, after] = [plain, lodged].map((it) => ofType(it, 'ring-closed')[0].points);
      expect(countOf(lodged, 'wisp-freed')).toBe(Math.floor(24 / numbers.tiles));
      expect(countOf(lodged, 'wisp-freed')).toBeGreaterThan(countOf(plain, 'wisp-freed'));
      expect(after).toBe(percentOf(before, 100 + numbers.addsPercent));
    },
  },
});
