/** The heroes' own rules. */
import { seconds } from '../../rules/units';
import { shrugOff } from '../../rules/collisions';
import { bankSaved } from '../purse/purse';
import { lengthOfLine, lineOf } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';
import { card } from './card';
import {
  conjure,
  dazzle,
  heroesInPlay,
  isOnHallowedRim,
  pointOf,
  resting,
  spend,
  wakeUp,
} from './deeds';

export const TRAITS = {
  kindling: card({
    numbers: { wisps: 6 },
    atLineUp({ world, cards, numbers }) {
      for (const hero of world.heroes) conjure(cards, hero, numbers.wisps);
    },
  }),

  bodyguard: card({
    numbers: { wisps: 16, everyTicks: seconds(36) },
    memory: resting,
    spares(held, hero) {
      const { world, numbers } = held;
      const length = lengthOfLine(WISPS.of(world), hero.seat);
      if (length < numbers.wisps || !wakeUp(held)) return false;
      spend(world, hero, length);
      shrugOff(world, hero);
      return true;
    },
  }),

  spellbound: card({
    numbers: { reach: 80, lastsTicks: seconds(2.2), wisps: 24 },
    answer({ world, numbers: { reach, lastsTicks } }, hero, { type }) {
      if (type !== 'ring-closed') return;
      world.events.push({ type: 'spell-cast', seat: hero.seat, at: pointOf(hero), reach });
      dazzle(world, hero, reach, lastsTicks);
    },
    afterMoves({ world, numbers }) {
      const flock = WISPS.of(world);
      for (const hero of heroesInPlay(world)) {
        if (lengthOfLine(flock, hero.seat) <= numbers.wisps) continue;
        const spare = lineOf(flock, 'hero', hero.seat).members.splice(numbers.wisps);
        for (const member of spare) flock.state.wisps[member]!.state = 'saved';
        bankSaved(world, spare.length, hero);
      }
    },
  }),

  masquerade: card({
    numbers: { everyTicks: seconds(2.5), addsPercent: 14 },
    guardsLine: () => true,
    heroPace: ({ numbers }) => 100 + numbers.addsPercent,
    afterMoves({ world, numbers }) {
      if (world.clock % numbers.everyTicks !== 0) return;
      const flock = WISPS.of(world);
      for (const hero of heroesInPlay(world)) {
        if (lengthOfLine(flock, hero.seat) === 0 || isOnHallowedRim(world, hero)) continue;
        spend(world, hero, 1);
      }
    },
  }),
};
