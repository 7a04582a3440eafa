import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../tests/shell/scratch-folder';
import { growingFile } from './growing-file';

test.each([
  [true, 'one two'],
  [false, 'last year'],
])(
  'the old file is replaced only by a whole one, and nothing else is left: %s',
  (isWhole, kept) => {
    const folder = scratchFolder({ 'all.hbackup': 'last year' });
    const path = join(folder, 'all.hbackup');
    const file = growingFile(path);
    for (const piece of ['one', ' two']) file.add(Buffer.from(piece));
    expect(readFileSync(path, 'utf8')).toBe('last year');
    file.end(isWhole);
    expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual([kept, ['all.hbackup']]);
  },
);
