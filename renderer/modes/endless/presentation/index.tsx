import { CARDS_SHOWING } from '../../../mechanics/cards/presentation';
import { presentationOf } from '../../../mechanics/presentation';
import { SHOWINGS } from '../../../mechanics/presentation/registry';
import type { Presentation } from '../../../ui/presentation';
import { End } from './after/end';
import { CopyCode } from './copy-code';
import { Choice } from './crossroads/choice';
import { EndlessMenu } from './menu';
import { Overlay } from './hud/overlay';
import { restartOf } from './own-run';
import { helpOfCards, rankedForARun, RUN_SHOWINGS } from './showings';

const NIGHTS = presentationOf([...SHOWINGS.map(rankedForARun), CARDS_SHOWING, ...RUN_SHOWINGS]);

export default {
  ...NIGHTS,
  open: ({ screens }, play) => screens.open('endless', <EndlessMenu play={play} />),
  Overlay,
  helpOf: (t, game) => [...helpOfCards(t, game), ...NIGHTS.helpOf!(t, game)],
  PauseActions: CopyCode,
  restartOf,
  Choice,
  Results: End,
} satisfies Presentation;
