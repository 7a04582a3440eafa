import type { EffectTable } from '../../../play/soundtrack';
import { NIGHTS_SOUNDTRACK } from '../../../ui/nights/soundtrack';
import type { Presentation } from '../../../ui/presentation';
import { DASH } from '../rules/dash';
import type { MatchEvent } from '../rules/events';
import { topScore } from '../rules/standings';
import type { Match } from '../rules/state';
import { helpWithTag } from './help';
import { Hud } from './hud';
import { MATCH_LANDSCAPE } from './landscape';
import { Lobby } from './lobby';
import { Overlay } from './overlay';
import { Results } from './results';
import './versus.css';

const EFFECTS: EffectTable<MatchEvent> = {
  'hero-tagged': 'tag',
  // It comes with the theft's own sound.
  'theft-paid': null,
  'ghost-dashed': 'ghost-swoops',
  'ghost-joined': 'join',
  'pumpkin-ripened': 'pumpkin-sprouts',
  'finish-neared': 'finish-nears',
  'match-won': 'match-won',
};

export default {
  open: ({ screens }, play) => screens.open('lobby', <Lobby play={play} />),
  landscape: MATCH_LANDSCAPE,
  soundtrack: {
    ...NIGHTS_SOUNDTRACK,
    effects: { ...NIGHTS_SOUNDTRACK.effects, ...EFFECTS },
    vary: (event, game) =>
      event.type === 'hero-tagged' ? { step: event.by } : NIGHTS_SOUNDTRACK.vary!(event, game),
    urgencyOf: (game) => Math.min(1, topScore(game) / game.plan.target),
  },
  captioned: ['pumpkin-ripened', 'finish-neared'],
  Hud,
  Overlay,
  onPress(_, session, { device, control }) {
    const seat = session.seating.seatOf(device);
    if (seat !== null && control === 'extra') session.order(seat, { action: DASH });
  },
  helpOf: (t, { plan }) => helpWithTag(t, plan.target),
  Results,
} satisfies Presentation<Match>;
