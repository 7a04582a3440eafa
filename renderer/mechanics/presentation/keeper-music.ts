import { TOP_LAYER } from '../../audio/layers';
import type { MazeTune } from '../../audio/tunes';
import type { Active } from '../../rules/world';
import type { Showing } from './showing';

/**
 * A keeper's theme takes the place's, and grows fuller and faster with each phase, however many it
 * has. Phases count from 0.
 */
export function keeperMusic<T, S>(
  theme: MazeTune,
  phaseOf: (self: Active<T, S>) => [phase: number, phases: number],
): Pick<Showing<T, S>, 'leadsMusic' | 'tuneOf' | 'layersOf' | 'urgencyOf'> {
  return {
    leadsMusic: true,
    tuneOf: () => theme,
    layersOf(self) {
      const [phase, phases] = phaseOf(self);
      return Math.min(TOP_LAYER, Math.ceil((TOP_LAYER * (phase + 1)) / phases));
    },
    urgencyOf(self) {
      const [phase, phases] = phaseOf(self);
      return Math.min(1, phase / Math.max(1, phases - 1));
    },
  };
}
