import type { Maze } from '../../maze/maze';
import { tuningFor, type Difficulty, type Tuning } from '../tuning';

/** The nights of a run, counted from 1. */
export interface Course {
  lastNight: number;
  plan(night: number): { maze: Maze; tuning: Tuning };
}

/** One night in each maze. */
export function courseOf(mazes: readonly Maze[], difficulty: Difficulty): Course {
  return {
    lastNight: mazes.length,
    plan: (night) => ({ maze: mazes[night - 1]!, tuning: tuningFor(night, difficulty) }),
  };
}

const FIRST_HUNTED_ROOF = 5;

/** Heights are enough to think about, so the pace rises at half the rate of Arcade's. */
export function rooftopsCourse(mazes: readonly Maze[], difficulty: Difficulty): Course {
  return {
    lastNight: mazes.length,
    plan: (night) => ({
      maze: mazes[night - 1]!,
      tuning: tuningFor(Math.ceil(night / 2), difficulty, night >= FIRST_HUNTED_ROOF),
    }),
  };
}
