import { presentationOf } from '../../../mechanics/presentation';
import { SHOWINGS } from '../../../mechanics/presentation/registry';
import { NightPicker } from '../../../ui/nights/picker';
import type { Presentation } from '../../../ui/presentation';
import { drawNewcomersAim, Introduction } from './introductions';

const NIGHTS = presentationOf(SHOWINGS);

const { landscape, Overlay } = NIGHTS;

export default {
  ...NIGHTS,
  landscape: {
    ...landscape,
    drawUnderGhosts(frame, game) {
      drawNewcomersAim(frame);
      landscape.drawUnderGhosts!(frame, game);
    },
  },
  Overlay: ({ live }) => (
    <>
      <Overlay live={live} />
      <Introduction live={live} />
    </>
  ),
  offersRetry: true,
  open: ({ screens }, play) => screens.open('nights', <NightPicker mode="arcade" play={play} />),
} satisfies Presentation;
