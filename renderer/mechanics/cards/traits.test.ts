import { expect } from 'vitest';
import {
  countOf,
  ghostAhead,
  goDownRoad,
  goRound,
  proveCards,
  ring,
  standOnLine,
  wait,
} from '../../../tests/support/cards';
import { giveWisps, ledBy } from '../../../tests/support/rings';
import { hitHero } from '../../rules/collisions';
import { frightTicksLeft } from '../../rules/fright';
import { paceOf } from '../../rules/travel';
import { seconds } from '../../rules/units';
import { wispsInPurse } from '../purse/purse';
import { TRAITS } from './traits';

const hit = (game) => (hitHero(game, game.heroes[0], 'ghost'), game.heroes[0].caughtAt !== null);

proveCards(TRAITS, {
  kindling: {
    'gives every hero a line, at dusk and after a death'({ wisps }, { street }) {
      const pair = street({ roles: ['hero', 'hero'] });
      expect([ledBy(pair, 0), ledBy(pair, 1)]).toEqual([wisps, wisps]);
      const game = street();
      goDownRoad(game);
      hit(game);
      wait(game, 1);
      expect(ledBy(game)).toBe(wisps);
    },
  },

  bodyguard: {
    'spends the whole of a long line in the place of a life'({ wisps }, { street }) {
      const [long, short] = [wisps, wisps - 1].map((line) => street({ line }));
      expect([hit(long), ledBy(long), hit(short)]).toEqual([false, 0, true]);
    },
    'does so once in so long'({ wisps, everyTicks }, { street }) {
      const isCaughtAfter = (ticks) => {
        const game = street({ line: wisps });
        hit(game);
        wait(game, ticks);
        giveWisps(game, wisps);
        return hit(game);
      };
      expect([everyTicks - 1, everyTicks].map(isCaughtAfter)).toEqual([true, false]);
    },
  },

  spellbound: {
    'frightens the ghosts near a ring for a while'({ reach, lastsTicks }, { street }) {
      const game = street({ rims: [12] });
      const ghosts = [0, 1].map((beyond) => ghostAhead(game, reach + (2 * beyond - 1) * 5, beyond));
      expect(countOf(goRound(game), 'spell-cast')).toBe(1);
      expect(ghosts.map(({ frightened }) => frightened)).toEqual([true, false]);
      expect(frightTicksLeft(game)).toBeLessThanOrEqual(lastsTicks);
      expect(frightTicksLeft(game)).toBeGreaterThan(lastsTicks - seconds(0.2));
    },
    'banks what a line has beyond so many wisps'({ wisps }, { street }) {
      const game = street({ line: wisps + 5 });
      wait(game, 1);
      expect([ledBy(game), wispsInPurse(game)]).toEqual([wisps, 5]);
    },
  },

  masquerade: {
    'keeps every ghost from robbing the line'(_, { both }) {
      const thefts = both({ line: 12 }, (game) => {
        goDownRoad(game);
        return countOf(standOnLine(game), 'wisps-stolen');
      });
      expect(thefts).toEqual([1, 0]);
    },
    'speeds the hero up'({ addsPercent }, { street }) {
      const game = street({ line: 4 });
      expect(paceOf(game, game.heroes[0])).toBe(100 + addsPercent);
    },
    'loses a wisp every so often, but not on hallowed ground'({ everyTicks }, { street }) {
      const game = street({ rims: [12], line: 18 });
      const lost = () => countOf(wait(game, 3 * everyTicks), 'wisps-spent');
      goDownRoad(game);
      const line = ledBy(game);
      expect([lost(), ledBy(game)]).toEqual([3, line - 3]);
      ring(game);
      expect(lost()).toBe(0);
    },
  },
});
