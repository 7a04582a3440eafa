import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const HOW_TO_GET_ELECTRON =
  "The desktop smoke test needs a display and Electron's runtime: run `npx install-electron`, or name an installed game in HALLOWMAZE_APP.";

const PACKAGE = resolve('node_modules/electron');

/** How to start the game in Electron, if that can be done here without downloading anything. */
export function desktopCommand(): [program: string, ...args: string[]] | undefined {
  const { HALLOWMAZE_APP, DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (HALLOWMAZE_APP) return [HALLOWMAZE_APP];

  const isLinux = process.platform === 'linux';
  if (isLinux && !DISPLAY && !WAYLAND_DISPLAY) return undefined;
  // Importing the package would fetch a missing runtime. Its installer writes this file last.
  const record = join(PACKAGE, 'path.txt');
  if (!existsSync(record)) return undefined;

  const runtime = join(PACKAGE, 'dist', readFileSync(record, 'utf8'));
  // Ubuntu allows the sandbox only to installed programs.
  return [runtime, resolve('.'), ...(isLinux ? ['--no-sandbox'] : [])];
}
