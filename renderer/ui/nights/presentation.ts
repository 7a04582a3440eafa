import type { EffectTable } from '../../play/soundtrack';
import type { NightsEvent } from '../../rules/nights/events';
import type { Nights } from '../../rules/nights/state';
import { BAT_AND_HUNTER } from '../../view/nights/landscape';
import { Hud } from '../hud/hud';
import type { Presentation } from '../presentation';
import { Banner } from './banner';
import { Tutor } from './tutor';

const EFFECTS: EffectTable<NightsEvent> = {
  'hunter-howled': 'howl',
  'hunter-fled': 'yelp',
  'bat-appeared': 'bat-appears',
  'bat-eaten': 'bat-eaten',
  'bat-left': null,
};

/** What the modes that are a row of mazes to clear have in common. */
export const NIGHTS_PRESENTATION: Omit<Presentation<Nights>, 'open'> = {
  landscape: BAT_AND_HUNTER,
  soundtrack: {
    effects: EFFECTS,
    tuneOf: ({ night }) => (night % 2 === 1 ? 'mountain-king' : 'danse'),
    urgencyOf: ({ sweetsLeft, sweetsAtStart }) => 1 - sweetsLeft / sweetsAtStart,
  },
  captioned: ['bat-appeared', 'hunter-howled'],
  Hud,
  Overlay: Banner,
  Tutor,
  headingOf: ({ phase }) => (phase === 'won' ? 'results.won' : 'results.lost'),
  epilogueOf: (t, { phase, night }) =>
    phase === 'won' ? t('results.dawn') : t('results.reached', { night }),
};
