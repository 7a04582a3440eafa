import type { EffectTable } from '../../../play/soundtrack';
import { helpFor } from '../../../ui/nights/help';
import { NIGHTS_PRESENTATION } from '../../../ui/nights/presentation';
import { NIGHTS_SOUNDTRACK } from '../../../ui/nights/soundtrack';
import type { Presentation } from '../../../ui/presentation';
import type { EndlessEvent } from '../rules/events';
import { SPECIAL } from '../rules/special';
import type { Endless } from '../rules/state';
import { Choice } from './choice';
import './endless.css';
import { Hand } from './hand';
import { CHARMED_LANDSCAPE } from './landscape';
import { EndlessMenu } from './menu';
import { Overlay } from './overlay';

const EFFECTS: EffectTable<EndlessEvent> = {
  'treat-taken': 'treat-taken',
  'trick-taken': 'trick-taken',
  'night-grew-late': 'night-grows-late',
  'special-ready': 'special-ready',
  'special-refused': 'special-refused',
  'hero-dashed': 'dash',
  'lantern-flashed': 'lantern-flash',
  'decoy-dropped': 'scarecrow-planted',
  'whistle-blown': 'whistle',
  'firework-burst': 'firework',
  'rush-began': 'sugar-rush',
  'sweet-pulled': 'sweet-pulled',
  'wisps-bit': 'wisps-bite',
  'pumpkin-sprouted': 'pumpkin-sprouts',
  // Each of these comes with a bite, which is loud enough.
  'fright-fed': null,
  'grudge-grew': null,
};

export default {
  ...NIGHTS_PRESENTATION,
  open: ({ screens }, play) => screens.open('endless', <EndlessMenu play={play} />),
  landscape: CHARMED_LANDSCAPE,
  soundtrack: { ...NIGHTS_SOUNDTRACK, effects: { ...NIGHTS_SOUNDTRACK.effects, ...EFFECTS } },
  captioned: [...NIGHTS_PRESENTATION.captioned, 'special-ready', 'night-grew-late'],
  Overlay,
  onPress(_, session, { device, control }) {
    const seat = session.seating.seatOf(device);
    if (seat !== null && control === 'extra') session.order(seat, { action: SPECIAL });
  },
  helpOf: (t, game) => [
    ...game.hand.toReversed().map((card) => ({
      art: [{ art: `cards/${card}` }],
      name: t(`card.${card}`),
      text: t(`card.${card}.does`),
    })),
    ...helpFor(t, game),
  ],
  Choice,
  Summary: ({ live }) => <Hand game={live.game as Endless} />,
} satisfies Presentation<Endless>;
