import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { packageDownloadingFrom } from '../tests/shell/electron-mirror';
import { LONG } from '../tests/support/long';

test('with no runtime to be had, building installers fails with one line', LONG, async () => {
  const electron = await packageDownloadingFrom((_request, response) =>
    response.writeHead(403).end(),
  );
  const project = resolve(electron, '../..');
  const scripts = ['run-typescript.js', 'dist.ts'].map((name) => resolve('scripts', name));

  await expect(
    promisify(execFile)(process.execPath, scripts, { cwd: project }),
  ).rejects.toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^Electron could not be downloaded, so no installer .*\n$/),
  });
  expect(readdirSync(project)).toEqual(['node_modules']);
});
