import { linkSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../shell/scratch-folder';
import { hallowmaze, jsonLines } from './hallowmaze';
import { SAMPLES } from './samples';

const textOf = (folder, file) => readFileSync(join(folder, file), 'utf8');

test('a maze goes to Tiled and back unchanged, with nothing to say', () => {
  const folder = scratchFolder(SAMPLES);
  hallowmaze(folder, 'convert', 'porch.hmaze', 'a.TMJ');
  const run = hallowmaze(folder, 'convert', 'a.TMJ', 'b.hmaze');
  expect(run).toMatchObject({ status: 0, stdout: 'b.hmaze: written\n', stderr: '' });
  expect(JSON.parse(textOf(folder, 'b.hmaze'))).toEqual(JSON.parse(SAMPLES['porch.hmaze']));
});

test('what was dropped and what found no place are both told', () => {
  const folder = scratchFolder(SAMPLES);
  const run = hallowmaze(folder, 'convert', 'porch.tmj', 'a.lay', '--map', 'ghost=door', '--json');
  const [{ dropped, unplaced }] = jsonLines(run);
  expect(dropped[0].message).toContain('The crypt door became floor');
  expect(unplaced).toEqual([{ message: 'The object “lantern” was left out' }]);
  expect(textOf(folder, 'a.lay')).toBe('%%%%%%%\n%P.o% %\n%%%%%%%\n');
});

test('a draft is converted, with a warning', () => {
  const run = hallowmaze(scratchFolder(SAMPLES), 'convert', 'draft.hmaze', 'a.lay');
  expect(run.stderr).toContain('cannot reach this sweet');
  expect(run.stdout).toContain(
    'a.lay: written, but not yet fit to play\na.lay: The name was dropped',
  );
  expect(run.status).toBe(0);
});

test.each([
  ['porch.tmj', './porch.tmj', 2, 'This is the file being converted'],
  ['porch.tmj', 'link.hmaze', 2, 'This is the file being converted'],
  ['porch.lay', 'a.png', 2, 'a.png: The name must end in'],
  ['broken.hmaze', 'porch.lay', 1, 'broken.hmaze: The file is not valid JSON'],
  ['porch.lay', 'nowhere/a.hmaze', 1, 'nowhere/a.hmaze: The file cannot be written'],
  ['porch.lay', 'folder.hmaze', 1, 'folder.hmaze: The file cannot be written'],
])('convert %s %s fails and leaves every file as it was', (file, out, status, cause) => {
  const folder = scratchFolder({ ...SAMPLES, 'folder.hmaze/inside': '' });
  linkSync(join(folder, 'porch.tmj'), join(folder, 'link.hmaze'));
  const before = readdirSync(folder);

  const run = hallowmaze(folder, 'convert', file, out);
  expect(run).toMatchObject({ status, stderr: expect.stringContaining(cause) });
  expect(readdirSync(folder)).toEqual(before);
  for (const [name, text] of Object.entries(SAMPLES)) expect(textOf(folder, name)).toBe(text);
});

test.skipIf(process.platform === 'win32')(
  'writing to a link changes the file that it names',
  () => {
    const folder = scratchFolder({ ...SAMPLES, 'real.lay': '' });
    symlinkSync('real.lay', join(folder, 'link.lay'));
    hallowmaze(folder, 'convert', 'porch.hmaze', 'link.lay');
    expect(readFileSync(join(folder, 'real.lay'), 'utf8')).toContain('P');
  },
);

test('--complete adds what a maze lacks, and says so', () => {
  const folder = scratchFolder({ 'bare.lay': '%%%%%\n%   %\n%%%%%' });
  const run = hallowmaze(folder, 'convert', 'bare.lay', 'a.hmaze', '--complete');
  expect(run.stdout).toContain('a.hmaze: Added a hero start (column 2, row 1)');
  expect(run.stdout).toContain('a.hmaze: Added 2 sweets');
  expect(hallowmaze(folder, 'check', 'a.hmaze').status).toBe(0);
});
