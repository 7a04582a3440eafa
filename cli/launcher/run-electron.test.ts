import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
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

describe.runIf(process.platform === 'linux')('where AppArmor may restrict user namespaces', () => {
  async function failureOf(script: string, restricted: string) {
    const folder = scratchFolder({
      electron: `#!/bin/sh\necho "$@" > "$1/arguments"\n${script}`,
      'chrome-sandbox': '',
      restricted,
    });
    const runtime = join(folder, 'electron');
    chmodSync(runtime, 0o755);
    const run = runElectron(runtime, folder, Infinity, join(folder, 'restricted'));
    return { folder, failure: (await run.catch((error) => error)) as LaunchFailure };
  }
  const ABORT = 'ulimit -c 0; kill -TRAP $$';

  test('an abort is told with its cause and remedy, and the sandbox stays on', async () => {
    const { folder, failure } = await failureOf(ABORT, '1\n');
    expect(failure.message).toContain('AppArmor');
    expect(failure.remedy).toContain(`sudo chmod 4755 '${join(folder, 'chrome-sandbox')}'`);
    expect(readFileSync(join(folder, 'arguments'), 'utf8')).toBe(`${folder}\n`);
  });

  test.each([
    ['an abort with no restriction', ABORT, '0\n'],
    ['a missing library', 'exit 127', '1\n'],
  ])('%s is not blamed on it', async (_, script, restricted) => {
    const { failure } = await failureOf(script, restricted);
    expect(failure.message).toBe('Electron could not start on this system');
  });
});
