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
