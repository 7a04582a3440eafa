/** An earlier release, built from git, so that both are timed in one run on a noisy machine. */
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';

/** The first, and the last that was drawn in neon throughout. */
export const BASELINE = 'bb451ae';
export const NEON_RELEASE = 'a95c227';

/** Its folder. The first call installs and builds it. */
export function baseline(commit = BASELINE) {
  // Not in node_modules, where Vite would pass over its tsconfig.json.
  const folder = resolve('.cache', `hallowmaze-${commit}`);
  if (!existsSync(`${folder}/dist/renderer/index.html`)) {
    mkdirSync(folder, { recursive: true });
    execSync(`git archive ${commit} | tar -x -C "${folder}"`);
    execSync('npm run ready', { cwd: folder, stdio: 'ignore' });
  }
  return folder;
}
