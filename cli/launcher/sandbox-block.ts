import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LaunchFailure } from './launch-failure';

/** Holds 1 from Ubuntu 24.04 on, where only programs with an AppArmor profile get user namespaces. */
export const RESTRICTION = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
const SET_USER_ID = 0o4000;

/**
 * Why Electron aborted, if it was for want of a sandbox: with no user namespaces it needs a helper
 * that runs as root, which npm cannot install. Going without the sandbox is not ours to choose.
 */
export function sandboxBlock(runtime: string, restriction: string): LaunchFailure | null {
  const helper = join(dirname(runtime), 'chrome-sandbox');
  try {
    const { uid, mode } = statSync(helper);
    const runsAsRoot = uid === 0 && (mode & SET_USER_ID) !== 0;
    if (runsAsRoot || readFileSync(restriction, 'utf8').trim() !== '1') return null;
  } catch {
    // Other systems have neither file.
    return null;
  }
  const quoted = `'${helper.replaceAll("'", "'\\''")}'`;
  return new LaunchFailure(
    "AppArmor does not let Electron's sandbox start",
    `For a window of its own, install the deb, or run: sudo chown root ${quoted} && sudo chmod 4755 ${quoted}`,
  );
}
