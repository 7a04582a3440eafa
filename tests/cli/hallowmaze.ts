import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const BUILT = join(import.meta.dirname, '../../dist/cli/hallowmaze.js');

/** Runs the built command in a folder. `HALLOWMAZE_CLI` names another build of it. */
export function hallowmaze(folder, ...args) {
  const program = process.env.HALLOWMAZE_CLI ?? BUILT;
  const options = { cwd: folder, encoding: 'utf8', maxBuffer: Infinity };
  return spawnSync(process.execPath, [program, ...args], options);
}

export function jsonLines({ stdout }) {
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}
