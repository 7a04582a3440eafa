import { basename } from 'node:path';
import { tilesetsBeside } from '../electron/tilesets-beside';
import { excerpt } from '../renderer/formats/json';
import { readMazeFile } from '../renderer/formats/maze-file';
import { importTiled } from '../renderer/formats/tiled/import';
import type { TiledMap } from '../renderer/formats/tiled/map';
import { checkMaze } from '../renderer/maze/check';
import { completeMaze, leftAsDrawn, type Completion } from '../renderer/maze/complete';
import type { Maze } from '../renderer/maze/maze';
import type { Problem } from '../renderer/maze/problem';
import { Failure } from './failure';
import { readBytes, remarkOf, remarkOn, type Remark } from './input-file';
import {
  describeMeanings,
  meaningsFor,
  optionFor,
  type MappingOptions,
  type Rule,
} from './mapping';
import { aboutFile } from './output';

/** A walled-off half of a big maze would otherwise list every sweet in it. */
const MAX_PROBLEMS = 50;

export interface MazeReport {
  file: string;
  /** `null` if the file could not be read as a maze at all. */
  maze: Maze | null;
  problems: Remark[];
  /** For a Tiled map from elsewhere: how it was read, and what found no place in the maze. */
  tiled?: { meanings: Record<string, string[]>; notes: Remark[]; unplaced: Remark[] };
  /** What `--complete` did. */
  added?: Remark[];
}

export async function reportOn(
  file: string,
  { map = [], complete = false }: MappingOptions & { complete?: boolean },
): Promise<MazeReport> {
  try {
    const bytes = await readBytes(file);
    const content = readMazeFile(basename(file), bytes, await tilesetsBeside(file, bytes));
    if ('tiled' in content) return reportOnTiled(file, content.tiled, map, complete);
    return verdictOn(file, (complete ? completeMaze : leftAsDrawn)(content.maze));
  } catch (error) {
    return { file, maze: null, problems: [remarkOn(error)] };
  }
}

function verdictOn(file: string, { maze, changes, obstacles }: Completion): MazeReport {
  const problems = inWords([...obstacles, ...checkMaze(maze)]);
  return { file, maze, problems, added: inWords(changes) };
}

function reportOnTiled(file: string, map: TiledMap, rules: Rule[], completes: boolean): MazeReport {
  const { meanings, unused } = meaningsFor(map, rules);
  const { notes, unplaced, ...completion } = importTiled(map, meanings, completes);
  const tiled = {
    meanings: describeMeanings(map, meanings),
    notes: inWords(notes),
    unplaced: inWords(unplaced),
  };
  if (unused.length === 0) return { ...verdictOn(file, completion), tiled };
  const problems = unused.map((selector) => ({
    message: `--map names “${excerpt(selector)}”, but the map has no such tile or object`,
  }));
  return { file, maze: null, problems, tiled };
}

export function inWords(problems: Problem[]): Remark[] {
  const told = problems.slice(0, MAX_PROBLEMS).map(remarkOf);
  const untold = problems.length - told.length;
  return untold > 0 ? [...told, { message: `…and ${untold} more` }] : told;
}

export function remarkLines(file: string, remarks: Remark[]): string {
  return remarks.map(({ message }) => aboutFile(file, message)).join('\n');
}

/** On standard error, so that the guess is never silent and never in the way of the result. */
export function tellHowRead({ file, tiled }: MazeReport): void {
  if (!tiled) return;
  const readings = Object.entries(tiled.meanings).map(([word, selectors]) => ({
    message: `Read with ${optionFor(word, selectors)}`,
  }));
  console.error(remarkLines(file, [...readings, ...tiled.notes, ...tiled.unplaced]));
}

export async function loadPlayableMaze(file: string, options: MappingOptions): Promise<Maze> {
  const report = await reportOn(file, options);
  tellHowRead(report);
  if (!report.maze || report.problems.length > 0) {
    throw new Failure(remarkLines(file, report.problems));
  }
  return report.maze;
}
