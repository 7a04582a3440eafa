import { checksum } from '../formats/checksum';
import { hasRelief, type Maze } from '../maze/maze';
import type { Role } from '../rules/command';
import type { AnyGame, Mode } from '../rules/modes';
import type { Difficulty } from '../rules/tuning';
import type { Engine } from '../runs/engine';
import { NIGHTS_ENGINE } from '../runs/nights-engine';
import type { Recording } from '../runs/recording';
import type { Setup } from '../runs/setup';
import { tableName } from '../records/scores';

/** Turns a game in progress into a string for the profile. */
export interface Saver<G extends AnyGame = AnyGame> {
  pack(game: G): Promise<string>;
  packNow(game: G): string;
}

/** What is about to be played, and what is to be kept of it. */
export interface Run {
  engine: Engine;
  /** A random seed, the seated players and their own builds are filled in where this is silent. */
  setup: Pick<Setup, 'mode' | 'difficulty'> & Partial<Setup>;
  /** By seat: what each player is, or will be on joining. */
  roles: readonly Role[];
  /** A test, from the editor, ends on one press. Only scored games leave any trace. */
  purpose: 'score' | 'practice' | 'test';
  /** For a mode whose games can be put down and picked up again. */
  saver?: Saver;
  /** An earlier game to race against. */
  rival?: Recording;
  /** A game to carry on with, in place of a new one. */
  resumed?: { id: string; game: AnyGame; recording?: Recording };
}

export type Campaign = Extract<Mode, 'arcade' | 'rooftops'>;

export function runOf(setup: Run['setup'], purpose: Run['purpose'] = 'score'): Run {
  return { engine: NIGHTS_ENGINE, setup, roles: ['hero', 'hero', 'hero', 'hero'], purpose };
}

/** With heights or gaps it is played as a rooftop, so that the heroes have their builds. */
export function mazeSetup(maze: Maze, difficulty: Difficulty): Run['setup'] {
  return { mode: hasRelief(maze) ? 'rooftops' : 'arcade', difficulty, maze };
}

/** The date, as YYYY-MM-DD, is the seed. */
export function dailySetup(date: string, difficulty: Difficulty): Run['setup'] {
  return { mode: 'daily', difficulty, seed: Number(date.replaceAll('-', '')) };
}

/** A maze of one's own has a table for each layout that it has had, whatever it is called. */
export function tableFor({ mode, difficulty, maze }: Run['setup']): string {
  if (!maze) return tableName(mode, difficulty);
  const layout = checksum(new TextEncoder().encode(`${maze.width} ${maze.tiles} ${maze.heights}`));
  return tableName(`maze-${layout.toString(36)}`, difficulty);
}

export function campaignOf({ mode, maze }: Run['setup']): Campaign | null {
  return !maze && (mode === 'arcade' || mode === 'rooftops') ? mode : null;
}

/** The same run from its beginning, with nothing brought along from an earlier game. */
export function afresh(run: Run): Run {
  const { carried: _carried, ...setup } = run.setup;
  const { mode, difficulty } = setup;
  return { ...run, resumed: undefined, setup: run.resumed ? { mode, difficulty } : setup };
}
