import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { scratchFolder } from '../tests/shell/scratch-folder';

test('the zip is named as the installers are, and holds the site and the licence alone', () => {
  const project = scratchFolder({
    'package.json': '{ "productName": "Hallowmaze", "version": "1.2.3" }',
    LICENSE: 'free',
    'dist/renderer/index.html': 'page',
    'dist/renderer/assets/game.js': 'code',
    'dist/electron/main.cjs': 'shell',
  });
  execFileSync(process.execPath, [resolve('scripts/browser-zip.js')], { cwd: project });

  const zip = unzipSync(readFileSync(join(project, 'release/Hallowmaze-1.2.3-browser.zip')));
  const texts = Object.entries(zip).map(([path, bytes]) => [path, strFromU8(bytes)]);
  expect(Object.fromEntries(texts)).toEqual({
    'index.html': 'page',
    'assets/game.js': 'code',
    LICENSE: 'free',
  });
});
