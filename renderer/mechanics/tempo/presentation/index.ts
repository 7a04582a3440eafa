import { PLAYER_COLOURS } from '../../../art/cast';
import { overHeroes } from '../../../view/over-heroes';
import { after, lineOfLesson } from '../../presentation/lessons';
import { defineShowing } from '../../presentation/showing';
import { safeMomentum, TEMPO } from '../tempo';

const GAUGE = [{ art: 'rings/tempo' }];
const RISING = { id: 'tempoRings', art: GAUGE } as const;
const STAKED = { id: 'tempoStake', art: GAUGE } as const;
/** The top tempo leaves a frenzy a little faster still to go. */
const TOP_URGENCY = 0.85;

export const TEMPO_SHOWING = defineShowing(TEMPO, {
  answer(effects, { world }, event) {
    if (event.type === 'tempo-rose')
      overHeroes(effects, world, `▲${event.tempo}`, PLAYER_COLOURS[0]);
    if (event.type === 'tempo-fell') overHeroes(effects, world, `▼${event.tempo}`, '#b9a8dc');
  },
  sounds: { 'tempo-rose': 'tempo-rises', 'tempo-fell': 'tempo-falls' },
  vary: (_, event) => (event.type === 'tempo-rose' ? { step: event.tempo - 2 } : undefined),
  urgencyOf: ({ tuning, state }) => (TOP_URGENCY * (state.tempo - 1)) / (tuning.topTempo - 1),
  lessons: [
    { ...RISING, rank: 46, applies: ({ state }) => state.tempo > 1, isLearned: after(4) },
    {
      ...STAKED,
      rank: 47,
      applies: (self) => self.state.momentum - safeMomentum(self) >= self.tuning.momentumPerTempo,
      isLearned: after(4),
    },
  ],
  help: (t) => [RISING, STAKED].map((it) => lineOfLesson(t, it)),
});
