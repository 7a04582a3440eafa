import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * The files named on a command line, as absolute paths. A packaged app is started as
 * `hallowmaze FILE…` and an unpackaged one as `electron APP FILE…`, with switches anywhere.
 */
export function fileArguments(argv: string[], isPackaged: boolean): string[] {
  return argv
    .filter((argument) => !argument.startsWith('-'))
    .slice(isPackaged ? 1 : 2)
    .map(pathOf);
}

function pathOf(argument: string): string {
  try {
    // A Linux desktop entry's `%U` lets the file manager pass URLs.
    return fileURLToPath(argument);
  } catch {
    return resolve(argument);
  }
}
