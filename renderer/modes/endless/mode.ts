import { createBot } from '../../bot/bot';
import { createHuman } from '../../bot/human/human';
import { HAND } from '../../mechanics/cards/cards';
import { CROSSROADS } from '../../mechanics/crossroads/crossroads';
import { MECHANICS } from '../../mechanics/registry';
import { PICKS, SPECIAL } from '../../rules/command';
import { createNightsEngine } from '../../rules/nights-engine';
import { seconds } from '../../rules/units';
import { PLAIN_HEROES, PLAYED_BY_NIGHTS, type NightsMode } from '../nights-mode';
import { LAST_NIGHT } from './acts';
import { findingsIn } from './earned';
import { endlessCourse, kitOf } from './nights';
import { offerIn } from './offer';
import { OPTIONS, optionsOf } from './options';
import { withCards } from './pilot';

export const ENDLESS: NightsMode = {
  ...PLAYED_BY_NIGHTS,
  engine: createNightsEngine(MECHANICS, {
    builtOn: [HAND],
    mayLead: [CROSSROADS],
    ticksBetweenCopies: () => seconds(30),
  }),
  courseFor: endlessCourse,
  offer: {
    ...PLAIN_HEROES,
    nights: [1, LAST_NIGHT + 1],
    options: OPTIONS,
    follows: { modes: ['endless'] },
  },
  createBot: (seat) => withCards(createBot(seat), { seat }),
  createHuman: (skill, seed, seat) =>
    withCards(createHuman(skill, seed, seat), { seat, seed, lagTicks: skill.lagTicks }),
  tables: [
    {
      name: 'endless',
      title: 'mode.endless',
      revision: 3,
      earlierTitles: { 1: 'mode.endless.plain', 2: 'mode.endless.unending' },
    },
    {
      name: 'endless-beyond',
      title: 'mode.endless.beyond',
      revision: 1,
      fromNight: LAST_NIGHT + 1,
    },
  ],
  revisionOf: (plan) => (CROSSROADS.tuningIn(plan) ? undefined : 2),
  kitOf,
  findingsIn,
  describeOptions(options) {
    const { hero, moon } = optionsOf({ options });
    return [{ key: `hero.${hero}` }, { key: 'moon.number', values: { moon } }];
  },
  awaitsChoice: (game) => offerIn(game).length > 0,
  picks: PICKS,
  special: { action: SPECIAL },
  isResumable: true,
};
