import type { SkillName } from '../bot/human/skills';
import { hasRelief, type Maze } from '../maze/maze';
import { MODES } from '../modes/registry';
import { today } from '../records/today';
import type { Difficulty } from '../rules/tuning';
import type { Recording } from '../runs/recording';
import type { SavedGame } from '../runs/saved-game';
import type { Setup } from '../runs/setup';

/** What is about to be played, and what is to be kept of it. */
export interface Run {
  /** A random seed, the seated players and their own builds are filled in where this is silent. */
  setup: Pick<Setup, 'mode' | 'difficulty'> & Partial<Setup>;
  /** By seat: the pilot who has it while no person does. */
  standIns?: readonly (SkillName | null)[];
  /** A test, from the editor, ends on one press. Only scored games leave any trace. */
  purpose: 'score' | 'practice' | 'test';
  /** An earlier game to race against. */
  rival?: Recording;
  /** The game that won what the set-up carries over. */
  prelude?: Recording;
  /** A game to carry on with, in place of a new one. */
  resumed?: { id: string; recording: Recording };
  /** The save that goes once this game has one: the one it resumes, or one given up for it. */
  replaces?: SavedGame;
  /** Begun by Restart or Play again, not by choosing a night. */
  isRepeat?: boolean;
}

export function runOf(setup: Run['setup'], purpose: Run['purpose'] = 'score'): Run {
  return { setup, purpose };
}

/** With heights or gaps it is played as a rooftop, so that the heroes have their builds. */
export function mazeSetup(maze: Maze, difficulty: Difficulty): Run['setup'] {
  return { mode: hasRelief(maze) ? 'rooftops' : 'arcade', difficulty, maze };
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
  const { seedOn } = MODES[setup.mode];
  if (seedOn && !rival) setup.seed = seedOn(today());
  return { setup, standIns, purpose, rival, isRepeat: true };
}
