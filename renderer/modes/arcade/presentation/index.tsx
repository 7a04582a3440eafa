import type { App } from '../../../app/app';
import { presentationOf } from '../../../mechanics/presentation';
import { SHOWINGS } from '../../../mechanics/presentation/registry';
import { Tutor } from '../../../mechanics/presentation/tutor';
import { Session } from '../../../play/session';
import { openLazily } from '../../../ui/open-lazily';
import type { Play, Presentation } from '../../../ui/presentation';
import { drawNewcomersAim, INTRODUCTIONS } from './introductions';
import { NextNight } from './next-night';

const NIGHTS = presentationOf(SHOWINGS, INTRODUCTIONS);

const { landscape, Overlay } = NIGHTS;

function openMap(app: App, play: Play, startsInPractice: boolean): void {
  const view = import('./map/map').then(async ({ OctoberMap, loadTown }) => {
    await loadTown();
    return <OctoberMap play={play} startsInPractice={startsInPractice} />;
  });
  openLazily(app, 'nights', view);
}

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
  NextNight,
  offersRetry: true,
  open: (app, play) => openMap(app, play, false),
  openPractice: (app, play) => openMap(app, play, true),
} satisfies Presentation;
