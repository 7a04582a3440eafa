import type { Rumble } from '../../../input/pad';
import type { ChosenBuild } from '../../../rules/builds';
import { seconds } from '../../../rules/units';
import { lineOfLesson } from '../../presentation/lessons';
import { defineShowing, type Lesson } from '../../presentation/showing';
import { STUNTS, type Stunts } from '../stunts';
import { answerMending, answerStunt, drawRushes } from './figures';

const LANDING: Rumble = { duration: 50, strongMagnitude: 0.25, weakMagnitude: 0 };

/** Until a few have been strung together, or for a while. */
function lessonFor(build: ChosenBuild, id: Lesson['id']): Lesson<Stunts> {
  return {
    id,
    art: [{ art: `builds/${build}` }],
    rank: 50,
    applies: ({ world }) => world.players.some((it) => it.role === 'hero' && it.build === build),
    isLearned: ({ state }, shownFor) =>
      shownFor > seconds(7) || state.acrobats.some(({ chain }) => chain > 1),
  };
}

const LESSONS = [
  lessonFor('nimble', 'leap'),
  lessonFor('climber', 'climb'),
  lessonFor('heavy', 'shrug'),
];

export const STUNTS_SHOWING = defineShowing(STUNTS, {
  drawUnderGhosts: drawRushes,
  answer(effects, _, event, at) {
    if (event.type === 'hero-landed' || event.type === 'hero-climbed')
      answerStunt(effects, at, event);
    if (event.type === 'hero-mended') answerMending(effects, at);
  },
  sounds: { 'hero-landed': 'land', 'hero-climbed': 'land', 'hero-mended': 'mend' },
  vary(_, event) {
    const isStunt = event.type === 'hero-landed' || event.type === 'hero-climbed';
    return isStunt && event.points > 0 ? { effect: 'stunt', step: event.chain - 1 } : undefined;
  },
  rumblesOf: (event) => (event.type === 'hero-landed' ? [[event.seat, LANDING]] : undefined),
  lessons: LESSONS,
  help: (t, self) => LESSONS.filter((it) => it.applies(self)).map((it) => lineOfLesson(t, it)),
});
