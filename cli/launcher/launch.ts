import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { claimPort } from './claim-port';
import { electronRuntime } from './electron-runtime';
import { LaunchFailure } from './launch-failure';
import { openBrowser } from './open-browser';
import { runElectron } from './run-electron';

/** Fixed, because a browser keeps saves by origin: another port would be another profile. */
const PORT = 31031;

/** Two folders up from this source file and from the bundle in dist/cli alike. */
const PACKAGE = resolve(import.meta.dirname, '..', '..');

/**
 * Starts the game in Electron, and resolves when it ends. Failing that, serves it to a browser,
 * and resolves once it is being served. Reports failure through `process.exitCode`.
 */
export async function launch(): Promise<void> {
  try {
    const runtime = await electronRuntime(electronPackage(), {
      onDownload: () => console.log('Downloading Electron, for the first start only...'),
    });
    process.exitCode = await runElectron(runtime, PACKAGE);
  } catch (error) {
    if (!(error instanceof LaunchFailure)) throw error;
    const outcome = `${error.message}, so the game will run in a browser instead.`;
    console.log(error.remedy ? `${outcome} ${error.remedy}` : outcome);
    await fallBackToBrowser();
  }
}

async function fallBackToBrowser(): Promise<void> {
  try {
    const { url, server } = await claimPort(join(PACKAGE, 'dist', 'renderer'), PORT);
    console.log(
      server ? `Play at ${url} (Ctrl+C stops the game).` : `The game is already running at ${url}`,
    );
    void openBrowser(url);
  } catch (error) {
    if (!(error instanceof LaunchFailure)) throw error;
    console.error(`${error.message}.`);
    process.exitCode = 1;
  }
}

function electronPackage(): string {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    throw new LaunchFailure('Electron is not installed');
  }
}
