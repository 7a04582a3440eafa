import { createBot } from '../../bot/bot';
import { createHuman } from '../../bot/human/human';
import { HAND } from '../../mechanics/cards/cards';
import { awaitsChoice, PICKS } from '../../mechanics/cards/hand';
import { MECHANICS } from '../../mechanics/registry';
import { SPECIAL } from '../../rules/command';
import { createNightsEngine } from '../../rules/nights-engine';
import { seconds } from '../../rules/units';
import { PLAIN_HEROES, PLAYED_BY_NIGHTS, type NightsMode } from '../nights-mode';
import { endlessPlan } from './nights';
import { withCards } from './pilot';

export const ENDLESS: NightsMode = {
  ...PLAYED_BY_NIGHTS,
  engine: createNightsEngine(MECHANICS, { builtOn: [HAND], ticksBetweenCopies: () => seconds(30) }),
  courseFor: ({ seed, difficulty }) => ({
    lastNight: Infinity,
    plan: (night) => endlessPlan(seed, night, difficulty),
  }),
  offer: PLAIN_HEROES,
  createBot: (seat) => withCards(createBot(seat), seat),
  createHuman: (skill, seed, seat) =>
    withCards(createHuman(skill, seed, seat), seat, seed, skill.lagTicks),
  tables: [
    {
      name: 'endless',
      title: 'mode.endless',
      revision: 2,
      earlierTitles: { 1: 'mode.endless.plain' },
    },
  ],
  awaitsChoice: (game) => awaitsChoice(HAND.of(game)),
  picks: PICKS,
  special: { action: SPECIAL },
  isResumable: true,
};
