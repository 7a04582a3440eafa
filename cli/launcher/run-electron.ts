import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { LaunchFailure } from './launch-failure';
import { RESTRICTION, sandboxBlock } from './sandbox-block';

/** A failure this early is the system's (no display, library or sandbox), not a crash in play. */
const START_UP_MS = 5000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Runs the app in `appFolder` until it ends, and returns its exit status. */
export async function runElectron(
  runtime: string,
  appFolder: string,
  startUpMs = START_UP_MS,
  restriction = RESTRICTION,
): Promise<number> {
  const startedAt = performance.now();
  const electron = spawn(runtime, [appFolder], {
    stdio: 'inherit',
    // Editors built on Electron leave this set in their terminals, and it turns Electron into Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });

  const stop = (signal: NodeJS.Signals) => electron.kill(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const failure = new LaunchFailure('Electron could not start on this system');
  try {
    await once(electron, 'exit');
  } catch {
    throw failure;
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }

  const wasStopped = electron.killed || STOP_SIGNALS.some((stop) => stop === electron.signalCode);
  if (electron.exitCode === 0 || wasStopped) return 0;
  if (performance.now() - startedAt >= startUpMs) return electron.exitCode ?? 1;
  // Chromium ends itself by a signal when it has no sandbox. A missing library is an exit status.
  throw (electron.signalCode && sandboxBlock(runtime, restriction)) ?? failure;
}
