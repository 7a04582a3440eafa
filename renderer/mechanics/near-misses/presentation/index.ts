import { RUMBLES } from '../../../play/rumble';
import { WHITE } from '../../../view/effects';
import { defineShowing } from '../../presentation/showing';
import { NEAR_MISSES } from '../near-misses';

export const NEAR_MISSES_SHOWING = defineShowing(NEAR_MISSES, {
  answer(effects, _, event, at) {
    if (event.type !== 'near-miss') return;
    effects.ring(at, WHITE, 3);
    effects.burst(at, WHITE, 8, 1.8);
    if (event.points > 0) effects.float(at, `+${event.points}`, WHITE, 0.85);
  },
  sounds: { 'near-miss': 'near-miss' },
  rumblesOf: (event) => (event.type === 'near-miss' ? [[event.seat, RUMBLES.tick]] : undefined),
});
