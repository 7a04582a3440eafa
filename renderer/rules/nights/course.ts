import { generateMaze } from '../../maze/generator/generate';
import type { Maze } from '../../maze/maze';
import { scramble } from '../../maze/random';
import type { Course } from '../engine';
import type { Difficulty } from '../tuning';
import type { NightPlan } from '../world';
import { marvelsIn } from './marvels';
import { tuningFor, type NightsTuning } from './tuning';

export interface NightsPlan extends NightPlan {
  readonly tuning: NightsTuning;
}

/** At that pace, with whatever the maze's tiles bring. */
export function planIn(maze: Maze, difficulty: Difficulty, pace: NightsTuning): NightsPlan {
  return { maze, tuning: { ...pace, ...marvelsIn(maze, difficulty) } };
}

/** One night in each maze. */
export function courseOf(mazes: readonly Maze[], difficulty: Difficulty): Course<NightsPlan> {
  return {
    lastNight: mazes.length,
    plan: (night) => planIn(mazes[night - 1]!, difficulty, tuningFor(night, difficulty)),
  };
}

const GENERATED_WIDTHS = [33, 35, 31, 37];

/** A new maze every night, for ever. */
export function generatedCourse(seed: number, difficulty: Difficulty): Course<NightsPlan> {
  return {
    lastNight: Infinity,
    plan: (night) => ({
      maze: generateMaze({
        seed: scramble(scramble(seed) + night),
        width: GENERATED_WIDTHS[night % GENERATED_WIDTHS.length],
      }),
      tuning: tuningFor(night, difficulty),
    }),
  };
}
