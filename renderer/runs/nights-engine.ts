/** Every mode that is a row of mazes to clear. They differ only in their course. */
import { CLASSIC_MAZES } from '../modes/classic/mazes';
import { ROOFTOP_MAZES } from '../modes/rooftops/mazes';
import { generateMaze } from '../maze/generator/generate';
import { scramble } from '../maze/random';
import { courseOf, rooftopsCourse, type Course } from '../rules/nights/course';
import {
  advance,
  createGame,
  restoreGame,
  saveGame,
  type Game,
  type GameState,
} from '../rules/nights/game';
import { tuningFor } from '../rules/tuning';
import { seconds } from '../rules/units';
import type { Engine } from './engine';
import type { Setup } from './setup';

export const FIRST_ENDLESS_NIGHT = CLASSIC_MAZES.length + 1;

/** The daily maze is played at the pace of this night. */
const DAILY_PACE = 3;
const ENDLESS_WIDTHS = [33, 35, 31, 37];

/** Roughly, as JSON. A state that is bigger than usual is copied less often, so ten hours still fit. */
const STATE_BYTES = { tile: 2, ghost: 300, usual: 25_000 };

function courseFor({ mode, difficulty, seed, maze }: Setup): Course {
  if (mode === 'rooftops') return rooftopsCourse(maze ? [maze] : ROOFTOP_MAZES, difficulty);
  if (mode === 'daily') {
    return {
      lastNight: 1,
      plan: () => ({ maze: generateMaze({ seed }), tuning: tuningFor(DAILY_PACE, difficulty) }),
    };
  }
  if (mode !== 'endless') return courseOf(maze ? [maze] : CLASSIC_MAZES, difficulty);
  return {
    lastNight: Infinity,
    plan: (night) => ({
      maze: generateMaze({
        seed: scramble(scramble(seed) + night),
        width: ENDLESS_WIDTHS[night % ENDLESS_WIDTHS.length],
      }),
      tuning: tuningFor(night, difficulty),
    }),
  };
}

export const NIGHTS_ENGINE: Engine<Game> = {
  ticksBetweenCopies: ({ food, ghosts }) =>
    seconds(20) *
    Math.ceil(
      (STATE_BYTES.tile * food.length + STATE_BYTES.ghost * ghosts.length) / STATE_BYTES.usual,
    ),
  lastNightOf: (setup) => courseFor(setup).lastNight,
  advance,
  save: saveGame,
  planOf: ({ board, tuning }) => ({ maze: board.maze, tuning }),

  start(setup) {
    const course = courseFor(setup);
    return createGame({
      ...setup,
      course: { ...course, lastNight: setup.lastNight ?? course.lastNight },
    });
  },

  // Under other rules a replay may run on past its last night, until the next copy sets it right.
  restore(setup, plans, state) {
    const lastNight = setup.lastNight ?? courseFor(setup).lastNight;
    const plan = (night: number) => plans[night - setup.firstNight] ?? plans.at(-1)!;
    return restoreGame({ lastNight, plan }, state as GameState);
  },
};
