import dawn from '../../../assets/art/backdrops/dawn.svg?url';
import type { Nights } from '../../rules/nights/state';
import { NIGHTS_LANDSCAPE } from '../../view/nights/landscape';
import type { Presentation } from '../presentation';
import { Banner } from './banner';
import { helpFor } from './help';
import { Hud } from './hud';
import { NIGHTS_SOUNDTRACK } from './soundtrack';
import { Tutor } from './tutor';

/** What the modes that are a row of mazes to clear have in common. */
export const NIGHTS_PRESENTATION: Omit<Presentation<Nights>, 'open'> = {
  landscape: NIGHTS_LANDSCAPE,
  soundtrack: NIGHTS_SOUNDTRACK,
  captioned: [
    'bat-appeared',
    'hunter-howled',
    'hunter-crouched',
    'wisps-stolen',
    'gate-opened',
    'maze-restocked',
    'hero-given-away',
    'king-warned',
  ],
  Hud,
  Overlay: Banner,
  Tutor,
  helpOf: helpFor,
  backdropOf: ({ phase }) => (phase === 'won' ? dawn : undefined),
  epilogueOf(t, { phase, night, king, sweetsLeft }) {
    if (phase !== 'won') return t('results.reached', { night });
    return t(king ? 'results.sunrise' : sweetsLeft > 0 ? 'results.gate' : 'results.dawn');
  },
};
