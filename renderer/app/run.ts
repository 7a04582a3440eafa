import { ARCADE_MAZES } from '../formats/arcade-mazes';
import { courseOf, type Course } from '../rules/arcade/course';
import type { Role } from '../rules/command';
import type { Difficulty } from '../rules/tuning';
import { tableName } from './scores';

/** What is about to be played, and what is to be kept of it. */
export interface Run {
  course: Course;
  firstNight: number;
  /** By seat: what each player is, or will be on joining. */
  roles: readonly Role[];
  /** The top ten that it counts towards. */
  table?: string;
  /** The progress that it advances. */
  campaign?: string;
}

const ALL_HEROES: readonly Role[] = ['hero', 'hero', 'hero', 'hero'];

export function arcadeRun(difficulty: Difficulty, firstNight = 1): Run {
  return {
    course: courseOf(ARCADE_MAZES, difficulty),
    firstNight,
    roles: ALL_HEROES,
    table: tableName('arcade', difficulty),
    campaign: 'arcade',
  };
}

export function versusRun(difficulty: Difficulty, roles: readonly Role[]): Run {
  const course = courseOf(ARCADE_MAZES, difficulty);
  return { course, firstNight: 1, roles, table: tableName('versus', difficulty) };
}
