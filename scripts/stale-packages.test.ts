import { expect, test } from 'vitest';
import { scratchFolder } from '../tests/shell/scratch-folder';
import { stalePackages } from './stale-packages.js';

const GHOST = 'node_modules/ghost';
const lockFile = (packages: object) => JSON.stringify({ packages });

const CLONE = {
  'package-lock.json': lockFile({
    '': { version: '1.0.0' },
    [GHOST]: { version: '2.0.0' },
    'node_modules/ghost-for-another-system': { version: '2.0.0', optional: true },
  }),
};
const recordOf = (version: string) => ({
  'node_modules/.package-lock.json': lockFile({ [GHOST]: { version } }),
});
const FILES = { [`${GHOST}/index.js`]: '' };

test('a complete install is left alone', () => {
  expect(stalePackages(scratchFolder({ ...CLONE, ...FILES, ...recordOf('2.0.0') }))).toEqual([]);
});

test.each([
  ['a fresh clone', CLONE],
  ['an interrupted install', { ...CLONE, ...FILES }],
  ['an install from before an upgrade', { ...CLONE, ...FILES, ...recordOf('1.0.0') }],
  ['a deleted package', { ...CLONE, ...recordOf('2.0.0') }],
])('%s needs an install', (_situation, files) => {
  expect(stalePackages(scratchFolder(files))).toEqual([GHOST]);
});
