import type { Nights } from '../../../rules/nights/state';
import { NIGHTS_PRESENTATION } from '../../../ui/nights/presentation';
import type { Presentation } from '../../../ui/presentation';
import { Lobby } from './lobby';

export default {
  ...NIGHTS_PRESENTATION,
  open: ({ screens }, play) => screens.open('lobby', <Lobby play={play} />),
  headingOf: ({ phase }) => (phase === 'won' ? 'results.heroesWon' : 'results.ghostsWon'),
} satisfies Presentation<Nights>;
