import { expect } from 'vitest';
import {
  bittenIn,
  chainOf,
  countOf,
  goDownRoad,
  goRound,
  proveCards,
  rimsOf,
  ring,
  saveLine,
  shutAway,
  standOnLine,
  wait,
} from '../../../../tests/support/cards';
import { standHero } from '../../../../tests/support/keepers';
import { ofType, standGhost, walk } from '../../../../tests/support/rings';
import { TILE } from '../../../maze/maze';
import { paceOf } from '../../../rules/travel';
import { percentOf } from '../../../rules/units';
import { GREED } from '../../greed/greed';
import { wispsInPurse } from '../../purse/purse';
import { RINGS } from '../../rings/rings';
import { CHAIN } from './chain';

const linksIn = (game) => RINGS.of(game).state.chains[0].links;

/** What `read` gives with no link, one, two, and more than the limit allows for. */
function asChainGrows(street, { percentPerLink, mostPercent }, read) {
  const game = street({ rims: rimsOf(2), mechanics: GREED.listed({ beyond: 100 }) });
  const seen = [read(game)];
  for (const block of [0, 1]) seen.push((ring(game, block), read(game)));
  RINGS.of(game).state.chains[0].links = Math.ceil(mostPercent / percentPerLink) + 1;
  return [...seen, read(game)];
}

const byLinks = ({ percentPerLink, mostPercent }) =>
  [0, 1, 2, Infinity].map((links) => Math.min(mostPercent, percentPerLink * links));

proveCards(CHAIN, {
  shackle: {
    'keeps a chain through one theft in so long'({ everyTicks }, { street }) {
      const linksAfterTheftsApart = (ticks) => {
        const game = street({ rims: [12] });
        ring(game);
        goDownRoad(game);
        standOnLine(game, 8);
        const kept = linksIn(game);
        shutAway(game);
        wait(game, ticks - 1);
        expect(countOf(standOnLine(game, 3), 'wisps-stolen')).toBe(1);
        return [kept, linksIn(game)];
      };
      expect(linksAfterTheftsApart(everyTicks)).toEqual([1, 1]);
      expect(linksAfterTheftsApart(everyTicks - 1)).toEqual([1, 0]);
    },
  },

  quickstep: {
    'adds to a ring that comes soon after another'({ withinTicks, addsPercent }, { both }) {
      const [plain, quick] = both({ rims: rimsOf(3) }, (game) => {
        const rings = chainOf(game, 2);
        wait(game, withinTicks);
        return [...rings, ring(game, 2)].map(({ points }) => points);
      });
      expect(quick).toEqual([plain[0], percentOf(plain[1], 100 + addsPercent), plain[2]]);
    },
  },

  lullaby: {
    'slows ghosts for each link, up to a limit'(numbers, { street }) {
      const slowing = (game) => 100 - paceOf(game, game.ghosts[0]);
      expect(asChainGrows(street, numbers, slowing)).toEqual(byLinks(numbers));
    },
  },

  thunder: {
    'strikes the nearest ghost at every so many links'({ onceIn }, { street }) {
      const game = street({ rims: rimsOf(2 * onceIn) });
      const bitten = game.rims.map((_, block) => {
        standGhost(game, [65, 1], 0);
        standGhost(game, [60, 1], 1);
        return bittenIn(goRound(game, block));
      });
      expect(bitten).toEqual(game.rims.map((_, i) => ((i + 1) % onceIn === 0 ? [1] : [])));
    },
  },

  overture: {
    'gives a chain so many links more as it begins'({ links }, { street }) {
      const rings = chainOf(street({ rims: rimsOf(3) }), 3);
      expect(rings.map((it) => it.links)).toEqual([1, 2 + links, 3 + links]);
    },
  },

  momentum: {
    'speeds the hero up for each link, up to a limit'(numbers, { street }) {
      const gain = (game) => paceOf(game, game.heroes[0]) - 100;
      expect(asChainGrows(street, numbers, gain)).toEqual(byLinks(numbers));
    },
  },

  dividend: {
    'banks wisps for each link of a chain that is paid'({ wisps }, { both }) {
      const [plain, paid] = both({ rims: rimsOf(2) }, (game) => {
        chainOf(game, 2);
        saveLine(game);
        return wispsInPurse(game);
      });
      expect(paid - plain).toBe(2 * wisps);
    },
    'does so too for one that is paid as the night ends'({ wisps }, { street }) {
      const game = street({ rims: rimsOf(2) });
      chainOf(game, 2);
      const pumpkin = game.food.indexOf(TILE.pumpkin);
      game.food[pumpkin] = TILE.floor;
      standHero(game, [pumpkin % game.board.maze.width, 1]);
      const events = walk(game, 'r');
      expect([game.phase, countOf(events, 'chain-paid')]).toEqual(['cleared', 1]);
      expect(ofType(events, 'wisps-banked')).toMatchObject([{ count: 2 * wisps }]);
    },
  },

  crescendo: {
    'adds to a ring for each link, up to a limit'({ percentPerLink, mostPercent }, { both }) {
      const [plain, raised] = both({ rims: rimsOf(3) }, (game) => {
        const rings = chainOf(game, 2);
        RINGS.of(game).state.chains[0].links = Math.ceil(mostPercent / percentPerLink);
        return [...rings, ring(game, 2)].map(({ points }) => points);
      });
      const added = [percentPerLink, 2 * percentPerLink, mostPercent];
      expect(raised).toEqual(plain.map((points, i) => percentOf(points, 100 + added[i])));
    },
  },
});
