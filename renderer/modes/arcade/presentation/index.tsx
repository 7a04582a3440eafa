import { presentationOf } from '../../../mechanics/presentation';
import { SHOWINGS } from '../../../mechanics/presentation/registry';
import { Tutor } from '../../../mechanics/presentation/tutor';
import { Session } from '../../../play/session';
import { NightPicker } from '../../../ui/nights/picker';
import type { Presentation } from '../../../ui/presentation';
import { drawNewcomersAim, INTRODUCTIONS } from './introductions';

const NIGHTS = presentationOf(SHOWINGS, INTRODUCTIONS);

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
      {/* Practice and replays have no lessons, but ghosts are introduced there too. */}
      {!(live instanceof Session && live.run.purpose === 'score') && (
        <Tutor live={live} hints={INTRODUCTIONS} />
      )}
    </>
  ),
  offersRetry: true,
  open: ({ screens }, play) => screens.open('nights', <NightPicker mode="arcade" play={play} />),
} satisfies Presentation;
