import type { Nights } from '../../../rules/nights/state';
import { NightPicker } from '../../../ui/nights/picker';
import { NIGHTS_PRESENTATION } from '../../../ui/nights/presentation';
import type { Presentation } from '../../../ui/presentation';
import { drawNewcomersAim, Introduction } from './introductions';

const { landscape, Overlay } = NIGHTS_PRESENTATION;

export default {
  ...NIGHTS_PRESENTATION,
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
} satisfies Presentation<Nights>;
