import type { Maze } from '../maze/maze';
import type { Build } from '../rules/builds';
import type { Role } from '../rules/command';
import type { Mode } from '../rules/modes';
import type { Difficulty } from '../rules/tuning';

/** All that it takes to begin a game. With its commands, this is the whole game. */
export interface Setup {
  mode: Mode;
  difficulty: Difficulty;
  seed: number;
  /** By seat. */
  roles: (Role | null)[];
  builds: Build[];
  firstNight: number;
  /** To end sooner than the mode does. */
  lastNight?: number;
  /** Played once, in place of the mode's own mazes. */
  maze?: Maze;
  /** From the run that this one follows on from. */
  carried?: { lives: number; scores: number[] };
}
