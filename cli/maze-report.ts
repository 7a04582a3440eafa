import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { FileError } from '../renderer/formats/file-error';
import { parseHmaze } from '../renderer/formats/hmaze';
import { decodeText, MAX_FILE_BYTES } from '../renderer/formats/text-file';
import { checkMaze } from '../renderer/maze/check';
import type { Maze } from '../renderer/maze/maze';
import type { Problem } from '../renderer/maze/problem';
import { describeProblem, translator } from '../renderer/text/translator';
import { Failure } from './failure';

/** A walled-off half of a big maze would otherwise list every sweet in it. */
const MAX_PROBLEMS = 50;

export interface MazeReport {
  file: string;
  /** `null` if the file could not be read as a maze at all. */
  maze: Maze | null;
  problems: { message: string; x?: number; y?: number }[];
}

export async function reportOn(file: string): Promise<MazeReport> {
  try {
    // One byte past the limit is enough to know, and ends the reading of a pipe or a device.
    const bytes = await buffer(createReadStream(file, { end: MAX_FILE_BYTES }));
    const maze = parseHmaze(decodeText(bytes));
    return { file, maze, problems: inWords(checkMaze(maze)) };
  } catch (error) {
    if (error instanceof FileError) return { file, maze: null, problems: inWords([error.problem]) };
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    if (!cause) throw error;
    return { file, maze: null, problems: [{ message: `The file cannot be read: ${cause}` }] };
  }
}

function inWords(problems: Problem[]): MazeReport['problems'] {
  const t = translator('en');
  const told = problems
    .slice(0, MAX_PROBLEMS)
    .map((problem) => ({ message: describeProblem(t, problem), ...problem.at }));
  const untold = problems.length - told.length;
  return untold > 0 ? [...told, { message: `…and ${untold} more` }] : told;
}

export function problemLines({ file, problems }: MazeReport): string {
  return problems.map(({ message }) => `${file}: ${message}`).join('\n');
}

export async function loadPlayableMaze(file: string): Promise<Maze> {
  const report = await reportOn(file);
  if (!report.maze || report.problems.length > 0) throw new Failure(problemLines(report));
  return report.maze;
}
