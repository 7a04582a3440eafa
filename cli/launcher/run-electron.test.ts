import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { scratchFolder } from '../../tests/shell/scratch-folder';
import { LaunchFailure } from './launch-failure';
import { runElectron } from './run-electron';

// Node stands in for Electron: given a folder, it too runs the program inside.
const appThatDoes = (code: string) => scratchFolder({ 'index.js': code });

afterEach(() => void vi.unstubAllEnvs());

test('the app runs as Electron even from an editor that sets ELECTRON_RUN_AS_NODE', async () => {
  vi.stubEnv('ELECTRON_RUN_AS_NODE', '1');
  const app = appThatDoes(
    `require('fs').writeFileSync(__dirname + '/seen', String(process.env.ELECTRON_RUN_AS_NODE))`,
  );
  expect(await runElectron(process.execPath, app)).toBe(0);
  expect(readFileSync(join(app, 'seen'), 'utf8')).toBe('undefined');
});

test('a runtime that is missing or fails while starting is a reason to fall back', async () => {
  const app = appThatDoes('process.exit(1)');
  await expect(runElectron(join(app, 'missing'), app)).rejects.toThrow(LaunchFailure);
  await expect(runElectron(process.execPath, app, Infinity)).rejects.toThrow(LaunchFailure);
});

test('a crash after start-up ends the game with its status', async () => {
  expect(await runElectron(process.execPath, appThatDoes('process.exit(7)'), 0)).toBe(7);
});
