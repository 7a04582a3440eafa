import { TURF } from '../../../mechanics/turf/turf';
import { TURF_SHOWING } from '../../../mechanics/turf/presentation';
import { presentationOf } from '../../../mechanics/presentation';
import { SHOWINGS } from '../../../mechanics/presentation/registry';
import { DASH } from '../../../mechanics/tag/dash';
import { TAG_SHOWING } from '../../../mechanics/tag/presentation';
import { TAG } from '../../../mechanics/tag/tag';
import type { Presentation } from '../../../ui/presentation';
import { helpWithMatch } from './help';
import { Hud } from './hud';
import { Lobby } from './lobby';
import { Overlay } from './overlay';
import { Results } from './results';
import './versus.css';

const OWN = [TURF_SHOWING, TAG_SHOWING];
const { landscape, soundtrack, rumblesOf } = presentationOf([...SHOWINGS, ...OWN]);

export default {
  open: ({ screens }, play, maze) => screens.open('lobby', <Lobby play={play} brought={maze} />),
  landscape,
  soundtrack,
  rumblesOf,
  captioned: OWN.flatMap(({ captioned = [] }) => captioned),
  Hud,
  Overlay,
  onPress(_, session, { device, control }) {
    const seat = session.seating.seatOf(device);
    if (seat !== null && control === 'extra') session.order(seat, { action: DASH });
  },
  helpOf: (t, game) => helpWithMatch(t, TAG.of(game).tuning.target, Boolean(TURF.in(game))),
  Results,
} satisfies Presentation;
