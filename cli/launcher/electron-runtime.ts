import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LaunchFailure } from './launch-failure';

const PATIENCE_MS = 10_000;
const POLL_MS = 100;

interface DownloadOptions {
  /** Called once, when the first bytes have arrived. */
  onDownload(): void;
  /** How long the download may go without progress, at its start or later. */
  patienceMs?: number;
}

/** The path of the Electron executable, which the npm package downloads on first use. */
export async function electronRuntime(
  electronPackage: string,
  options: DownloadOptions,
): Promise<string> {
  // Electron's own setting for a runtime that came from elsewhere, such as a Linux distribution.
  if (!process.env.ELECTRON_OVERRIDE_DIST_PATH) await install(electronPackage, options);
  // Only now: with no runtime in place, this would start a download with no time limit.
  return createRequire(import.meta.url)(electronPackage);
}

/**
 * Runs Electron's installer, which ends at once if it has nothing to do. It reports no progress and
 * waits minutes on a silent network, so it gets a temporary folder of its own, and progress is
 * read off the disk: there while it downloads, and in the package while it unpacks.
 */
async function install(
  electronPackage: string,
  { onDownload, patienceMs = PATIENCE_MS }: DownloadOptions,
): Promise<void> {
  const downloads = await mkdtemp(join(tmpdir(), 'hallowmaze-electron-'));
  const installer = spawn(process.execPath, [join(electronPackage, 'install.js')], {
    stdio: 'ignore',
    env: { ...process.env, TMPDIR: downloads, TEMP: downloads },
  });
  const exit = once(installer, 'exit');

  let announced = false;
  let lastBytes = 0;
  let lastProgressAt = performance.now();
  while (!(await Promise.race([exit, sleep(POLL_MS)]))) {
    const downloaded = await bytesIn(downloads);
    if (downloaded > 0 && !announced) {
      announced = true;
      onDownload();
    }
    const bytes = downloaded + (await bytesIn(join(electronPackage, 'dist')));
    if (bytes !== lastBytes) lastProgressAt = performance.now();
    else if (performance.now() - lastProgressAt > patienceMs) installer.kill();
    lastBytes = bytes;
  }

  await rm(downloads, { recursive: true, force: true, maxRetries: 3 });
  if (installer.exitCode !== 0) throw new LaunchFailure('Electron could not be downloaded');
}

async function bytesIn(folder: string): Promise<number> {
  try {
    const names = await readdir(folder, { recursive: true });
    const entries = await Promise.all(names.map((name) => stat(join(folder, name))));
    return entries.reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0);
  } catch {
    // Not there yet, or being moved by the installer.
    return 0;
  }
}
