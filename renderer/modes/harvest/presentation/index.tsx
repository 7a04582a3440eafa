import type { EffectTable } from '../../../play/soundtrack';
import type { Presentation } from '../../../ui/presentation';
import type { HarvestEvent } from '../rules/events';
import { winBonus } from '../rules/night';
import type { Harvest } from '../rules/state';
import { actionsFor } from './actions';
import './harvest.css';
import { helpOf } from './help';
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
  bought: 'bought',
  travelled: 'travelled',
  delivered: null,
  'courier-robbed': 'courier-robbed',
  'courier-freed': 'courier-freed',
  'load-lost': null,
  'raid-warned': 'raid-warned',
  'raid-began': 'raid-began',
  'raider-rose': null,
  'rift-stamped': null,
  'pumpkin-thrown': 'pumpkin-thrown',
  wrecked: 'wrecked',
  'raid-repelled': 'raid-repelled',
  'raid-ended': null,
  'finale-began': null,
  'ember-gathered': 'ember-gathered',
  'blaze-smothered': 'blaze-smothered',
  'blaze-caught': 'fireworks',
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
    urgencyOf: ({ clock, tuning, raid, finale }) =>
      raid || finale ? 1 : clock / tuning.nightTicks,
  },
  captioned: [
    'haunt-began',
    'seam-exhausted',
    'lantern-out',
    'crypt-woke',
    'goal-met',
    'courier-robbed',
    'wrecked',
    'dawn-nears',
  ],
  Hud: HarvestHud,
  Overlay,
  onPress(app, session, { device, control }) {
    const seat = session.seating.seatOf(device);
    if (seat !== null) actionsFor(app, session, seat)[control]?.();
  },
  helpOf,
  seatMenu: { name: 'wheel', View: Wheel },
  headingOf: ({ phase, lives }) =>
    phase === 'won' ? 'results.won' : lives > 0 ? 'results.tooLate' : 'results.lost',
  epilogueOf: (t, game) => (game.phase === 'won' ? t('harvest.bonusPaid', winBonus(game)) : ''),
  Summary: Plot,
} satisfies Presentation<Harvest>;
