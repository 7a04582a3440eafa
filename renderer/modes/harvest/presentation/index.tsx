import type { EffectTable } from '../../../play/soundtrack';
import type { Presentation } from '../../../ui/presentation';
import type { HarvestEvent } from '../rules/events';
import type { Harvest } from '../rules/state';
import { actionsFor } from './actions';
import './harvest.css';
import { HarvestHud } from './hud';
import { HarvestMenu } from './menu';
import { Overlay } from './overlay';
import { Plot } from './plot';
import { COUNTRYSIDE } from './view/landscape';
import { Wheel } from './wheel';

const EFFECTS: EffectTable<HarvestEvent> = {
  built: 'build',
  demolished: 'demolish',
  'work-refused': 'work-refused',
  'land-probed': 'probe',
  collected: 'collect',
  'seam-exhausted': 'seam-exhausted',
  'pumpkin-grown': 'pumpkin-grown',
  'lantern-lit': null,
  'lantern-out': 'lantern-out',
  'haunt-began': 'haunt-began',
  'haunt-ended': 'haunt-ended',
  'beacon-lit': 'beacon-lit',
  'crypt-woke': null,
  'goal-met': 'goal-met',
  'dawn-nears': 'dawn-nears',
  'dawn-broke': null,
};

export default {
  open: ({ screens }, play) => screens.open('harvest', <HarvestMenu play={play} />),
  landscape: COUNTRYSIDE,
  soundtrack: {
    effects: EFFECTS,
    tuneOf: () => 'harvest',
    urgencyOf: ({ clock, tuning }) => clock / tuning.nightTicks,
  },
  captioned: [
    'haunt-began',
    'seam-exhausted',
    'lantern-out',
    'crypt-woke',
    'goal-met',
    'dawn-nears',
  ],
  Hud: HarvestHud,
  Overlay,
  onPress(app, session, { device, control }) {
    const seat = session.seating.seatOf(device);
    if (seat !== null) actionsFor(app, session, seat)[control]?.();
  },
  seatMenu: { name: 'wheel', View: Wheel },
  headingOf: ({ phase, lives }) =>
    phase === 'won' ? 'results.won' : lives > 0 ? 'results.tooLate' : 'results.lost',
  Summary: Plot,
} satisfies Presentation<Harvest>;
