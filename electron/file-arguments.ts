import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const GAME_FILE = /\.(hmaze|hpack|hreplay|hbackup|lay|txt|tmx|tmj|tsx|tsj|tx|tj|json)$/i;

/**
 * The files named on a command line, as absolute paths. They are told by extension, not position:
 * before them come switches, the app's folder, or the rest of an unquoted path with a space in it.
 */
export function fileArguments(argv: string[]): string[] {
  return argv
    .filter((argument) => GAME_FILE.test(argument) && !argument.startsWith('-'))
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
