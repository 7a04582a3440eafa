import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { FileError } from '../renderer/formats/file-error';
import { MAX_FILE_BYTES } from '../renderer/formats/text-file';
import type { Problem } from '../renderer/maze/problem';
import { describeProblem, translator } from '../renderer/text/translator';
import { systemCause } from './failure';

export interface Remark {
  message: string;
  x?: number;
  y?: number;
  /** In a pack. */
  night?: number;
}

/** One byte past the limit is enough to know, and ends the reading of a pipe or a device. */
export function readBytes(file: string): Promise<Uint8Array> {
  return buffer(createReadStream(file, { end: MAX_FILE_BYTES }));
}

export function remarkOf(problem: Problem): Remark {
  return {
    message: describeProblem(translator('en'), problem),
    ...problem.at,
    night: problem.night,
  };
}

/** For whatever reading a file has thrown. */
export function remarkOn(error: unknown): Remark {
  if (error instanceof FileError) return remarkOf(error.problem);
  return { message: `The file cannot be read: ${systemCause(error)}` };
}
