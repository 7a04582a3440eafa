import { HAND } from '../../../mechanics/cards/cards';
import { handOf } from '../../../mechanics/cards/deck';
import { CARDS_SHOWING } from '../../../mechanics/cards/presentation';
import { presentationOf } from '../../../mechanics/presentation';
import { SHOWINGS } from '../../../mechanics/presentation/registry';
import type { Presentation } from '../../../ui/presentation';
import { Choice } from './choice';
import './endless.css';
import { Hand } from './hand';
import { EndlessMenu } from './menu';
import { Overlay } from './overlay';

const NIGHTS = presentationOf([...SHOWINGS, CARDS_SHOWING]);

export default {
  ...NIGHTS,
  open: ({ screens }, play) => screens.open('endless', <EndlessMenu play={play} />),
  Overlay,
  helpOf: (t, game) => [
    ...handOf(HAND.of(game))
      .toReversed()
      .map((card) => ({
        art: [{ art: `cards/${card}` }],
        name: t(`card.${card}`),
        text: t(`card.${card}.does`),
      })),
    ...NIGHTS.helpOf!(t, game),
  ],
  Choice,
  Summary: ({ live }) => <Hand cards={HAND.of(live.game)} />,
} satisfies Presentation;
