import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { runBundle } from './run-bundle';
import { standInElectron, type Machine } from './stand-in-electron';

export interface Start extends Machine {
  platform?: NodeJS.Platform;
  args?: string[];
  /** Files that macOS reports before the app is ready. */
  openedEarly?: string[];
}

/** Runs the main bundle that the app's package.json names, until the stand-in app is ready. */
export async function startShell({
  platform = 'linux',
  args = [],
  openedEarly = [],
  ...machine
}: Start) {
  const { electron, system, becomeReady, ipcRendererOf } = standInElectron(machine);
  const { main } = JSON.parse(readFileSync(join(machine.appFolder, 'package.json'), 'utf8'));
  const signals = new EventEmitter();

  runBundle(join(machine.appFolder, main), {
    require(name: string) {
      if (name === 'electron') return electron;
      if (!isBuiltin(name)) throw new Error(`The archive has no node_modules to hold ${name}`);
      return createRequire(import.meta.url)(name);
    },
    process: { ...process, platform, argv: ['hallowmaze', ...args], on: signals.on.bind(signals) },
  });
  for (const path of openedEarly) electron.app.emit('open-file', new Event('open-file'), path);
  becomeReady();
  await nextTurn();

  return {
    app: electron.app,
    system,
    signals,
    window: system.windows[0]!,
    ipcRendererOf,
    request: async (url: string) => system.protocols.get('app')!(new Request(url)),
  };
}

export type RunningShell = Awaited<ReturnType<typeof startShell>>;
