import type { SkillName } from '../bot/human/skills';
import type { Maze } from '../maze/maze';
import type { Pack } from '../maze/pack';
import { today } from '../records/today';
import type { Difficulty } from '../rules/tuning';
import { modeForOwn, modeNamed } from '../runs/catalogue';
import type { Origin } from '../runs/origin';
import type { Setup } from '../runs/setup';

/** What is about to be played, and what is to be kept of it. */
export interface Run extends Origin {
  /** A random seed, the seated players and their own builds are filled in where this is silent. */
  setup: Pick<Setup, 'mode' | 'difficulty'> & Partial<Setup>;
  /** By seat: the pilot who has it while no person does. */
  standIns?: readonly (SkillName | null)[];
  /** A test, from the editor, ends on one press. Only scored games leave any trace. */
  purpose: 'score' | 'practice' | 'test';
}

export function runOf(setup: Run['setup'], purpose: Run['purpose'] = 'score'): Run {
  return { setup, purpose };
}

export function mazeSetup(maze: Maze, difficulty: Difficulty): Run['setup'] {
  return { mode: modeForOwn([maze]), difficulty, maze };
}

export function packSetup(pack: Pack, difficulty: Difficulty): Run['setup'] {
  return { mode: modeForOwn(pack.mazes), difficulty, pack };
}

/**
 * The same run from its beginning, with nothing brought along from an earlier game. One that belongs
 * to a day is today's, unless it is a race, which needs its rival's maze.
 */
export function afresh({
  setup: { carried: _carried, ...setup },
  standIns,
  purpose,
  rival,
}: Run): Run {
  const { seedOn } = modeNamed(setup.mode);
  if (seedOn && !rival) setup.seed = seedOn(today());
  return { setup, standIns, purpose, rival, isRepeat: true };
}
