import { TOP_LAYER } from '../../../audio/layers';
import type { EffectTable, Soundtrack } from '../../../play/soundtrack';
import { NIGHTS_SOUNDTRACK } from '../../../ui/nights/soundtrack';
import { isFrenzy } from '../rules/clock';
import type { HourEvent } from '../rules/events';
import type { Hour } from '../rules/state';

const EFFECTS: EffectTable<HourEvent> = {
  'quarter-cleared': 'quarter-crumbles',
  'sweets-gathered': null,
  'quarter-regrown': 'quarter-regrows',
  'ghost-buried': 'ghost-buried',
  'tempo-rose': 'tempo-rises',
  'tempo-fell': 'tempo-falls',
  'bell-rang': 'bell',
  'frenzy-began': 'frenzy',
  'second-struck': 'clock-ticks',
  midnight: 'midnight',
};

/** The top tempo leaves the frenzy a little faster still to go. */
const TOP_URGENCY = 0.85;

export const HOUR_SOUNDTRACK: Soundtrack<Hour> = {
  ...NIGHTS_SOUNDTRACK,
  effects: { ...NIGHTS_SOUNDTRACK.effects, ...EFFECTS },
  vary(event, game) {
    if (event.type === 'tempo-rose') return { step: event.tempo - 2 };
    if (event.type === 'second-struck') return { step: event.left };
    return NIGHTS_SOUNDTRACK.vary!(event, game);
  },
  layersOf: (game) => (isFrenzy(game) ? TOP_LAYER : NIGHTS_SOUNDTRACK.layersOf!(game)),
  /** Ghosts are frightened for half of the hour, and it is the tune that carries the tempo. */
  playsThroughFright: () => true,
  urgencyOf: (game) =>
    isFrenzy(game) ? 1 : (TOP_URGENCY * (game.tempo - 1)) / (game.plan.hour.topTempo - 1),
};
