import { PLAYER_COLOURS } from '../../../art/cast';
import { SAVED_WISP } from '../../../art/tiles';
import { overHeroes } from '../../../view/over-heroes';
import { after, lineOfLesson } from '../../presentation/lessons';
import { defineShowing } from '../../presentation/showing';
import { TEMPO } from '../tempo';

const LESSON = { id: 'tempo', art: SAVED_WISP } as const;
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
  lessons: [{ ...LESSON, rank: 35, applies: ({ state }) => state.tempo > 1, isLearned: after(6) }],
  help: (t) => [lineOfLesson(t, LESSON)],
});
