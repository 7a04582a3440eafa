import { hasRelief, type Maze } from '../maze/maze';
import type { Role } from '../rules/command';
import type { Difficulty } from '../rules/tuning';
import type { Recording } from '../runs/recording';
import type { Setup } from '../runs/setup';

/** What is about to be played, and what is to be kept of it. */
export interface Run {
  /** A random seed, the seated players and their own builds are filled in where this is silent. */
  setup: Pick<Setup, 'mode' | 'difficulty'> & Partial<Setup>;
  /** By seat: what each player is, or will be on joining. */
  roles: readonly Role[];
  /** A test, from the editor, ends on one press. Only scored games leave any trace. */
  purpose: 'score' | 'practice' | 'test';
  /** An earlier game to race against. */
  rival?: Recording;
  /** The game that won what the set-up carries over. */
  prelude?: Recording;
  /** A game to carry on with, in place of a new one. */
  resumed?: { id: string; recording: Recording };
}

export function runOf(setup: Run['setup'], purpose: Run['purpose'] = 'score'): Run {
  return { setup, roles: ['hero', 'hero', 'hero', 'hero'], purpose };
}

/** With heights or gaps it is played as a rooftop, so that the heroes have their builds. */
export function mazeSetup(maze: Maze, difficulty: Difficulty): Run['setup'] {
  return { mode: hasRelief(maze) ? 'rooftops' : 'arcade', difficulty, maze };
}

/** The same run from its beginning, with nothing brought along from an earlier game. */
export function afresh({ resumed: _resumed, prelude: _prelude, ...run }: Run): Run {
  const { carried: _carried, ...setup } = run.setup;
  return { ...run, setup };
}
