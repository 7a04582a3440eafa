import { createBot } from '../../bot/bot';
import { createHuman } from '../../bot/human/human';
import type { Mode } from '../../contract/mode';
import { owesPoints, PLAIN_HEROES } from '../nights-mode';
import { endlessPlan } from './nights';
import { withCards } from './pilot';
import { ENDLESS_ENGINE } from './rules/engine';
import { awaitsChoice, PICKS } from './rules/hand';
import { SPECIAL } from './rules/special';
import type { Endless, EndlessPlan, SavedEndless } from './rules/state';

export const ENDLESS: Mode<Endless, EndlessPlan, SavedEndless> = {
  engine: ENDLESS_ENGINE,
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
  owesPoints,
  awaitsChoice,
  picks: PICKS,
  special: { action: SPECIAL },
  isResumable: true,
};
