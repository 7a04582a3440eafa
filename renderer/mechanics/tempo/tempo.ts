/** Saved wisps speed everyone up and multiply the big prizes. Being caught undoes some of that. */
import * as z from 'zod/mini';
import { defineMechanic, withTuning } from '../../rules/mechanic';
import { retune } from '../../rules/nights';
import { between, count } from '../../rules/schema';
import { percentOf } from '../../rules/units';
import { isPouring, WISPS } from '../wisps/wisps';

const TOP_TEMPO = 20;

declare module '../../rules/events' {
  interface EventsByRules {
    tempo: { type: 'tempo-rose' | 'tempo-fell'; tempo: number };
  }
}

export const TEMPO = defineMechanic({
  id: 'tempo',
  isLeading: true,
  needs: [WISPS],
  tuning: z.object({
    /** The nth wisp of a save adds n to the momentum. The tempo runs from 1 to `topTempo`. */
    momentumPerTempo: between(1, 100_000),
    topTempo: between(1, TOP_TEMPO),
    /** Each step of it adds this much to everyone's speed. */
    percentPerTempo: between(0, 10),
    percentLostIfCaught: between(0, 100),
  }),
  usual: { momentumPerTempo: 200, topTempo: 10, percentPerTempo: 3, percentLostIfCaught: 20 },
  state: {
    /** The tempo follows the momentum, but waits for a save to finish. */
    schema: z.object({ momentum: count, tempo: between(1, TOP_TEMPO) }),
    atDusk: () => ({ momentum: 0, tempo: 1 }),
  },
  fit: ({ tuning, state }) => ({
    momentum: state.momentum <= (tuning.topTempo - 1) * tuning.momentumPerTempo,
  }),
  on: {
    tune({ state: { tempo } }, setting) {
      const bitePoints = setting.tuning.bitePoints.map((points) => tempo * points);
      return WISPS.tuned(withTuning(setting, { bitePoints }), (it) => ({
        savePoints: tempo * it.savePoints,
      }));
    },
    paceOfTime: ({ tuning, state }, pace) =>
      percentOf(pace, 100 + (state.tempo - 1) * tuning.percentPerTempo),
    afterTick({ world, tuning, state }) {
      if (world.phase !== 'playing') return;
      const { momentumPerTempo, topTempo, percentLostIfCaught } = tuning;
      for (const event of world.events) {
        if (event.type === 'wisp-saved')
          state.momentum = Math.min((topTempo - 1) * momentumPerTempo, state.momentum + event.nth);
        if (event.type === 'hero-caught')
          state.momentum -= percentOf(state.momentum, percentLostIfCaught);
      }
      const tempo = 1 + Math.floor(state.momentum / momentumPerTempo);
      if (tempo === state.tempo || isPouring(world)) return;
      world.events.push({ type: tempo > state.tempo ? 'tempo-rose' : 'tempo-fell', tempo });
      state.tempo = tempo;
      retune(world);
    },
  },
  snapshot: ({ state: { tempo } }) => ({ tempo }),
});
