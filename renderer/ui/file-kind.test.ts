import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kindOfFile } from './file-kind';

const FILES = {
  backup: readFileSync('tests/released/3/player.hbackup'),
  replay: readFileSync('tests/released/3/replays/pack.hreplay'),
  pack: readFileSync('tests/released/3/pack.hpack'),
  maze: readFileSync('tests/released/2/maze.hmaze'),
};
const NAMES = [
  'a',
  'a.txt',
  'a.json',
  'a.hbackup (1)',
  'a.hbackup',
  'a.hreplay',
  'a.hpack',
  'a.hmaze',
];

test.each(Object.entries(FILES))('a %s is known for one under any name', (kind, bytes) => {
  for (const name of NAMES) expect(kindOfFile(name, bytes, false)).toBe(kind);
  expect(kindOfFile('a.txt', Buffer.from(`\uFEFF\r\n${bytes}`), false)).toBe(kind);
});

test('a file that does not say what it is goes by its name, or by what is wanted', () => {
  const bytes = Buffer.from('#P.#');
  const names = ['A.HBACKUP', 'a.hreplay', 'a.hpack', 'a.lay'];
  expect(names.map((name) => kindOfFile(name, bytes, false))).toEqual([
    'backup',
    'replay',
    'pack',
    undefined,
  ]);
  expect(kindOfFile('a.lay', bytes, true)).toBe('backup');
});

test.each(['replay', 'pack', 'maze'])('Restore says that a %s is one', (kind) => {
  expect(() => kindOfFile('a.hbackup', FILES[kind], true)).toThrow(`problem.notABackup.${kind}`);
});

test.each([
  ['pack', 'problem.cutShort'],
  ['replay', 'problem.replayCutShort'],
])('a %s is said to be cut short, wherever that was', (kind, problem) => {
  const bytes = FILES[kind];
  for (let length = 1; length < bytes.length - 1; length += 7) {
    const name = length < 40 ? `a.h${kind}` : 'renamed';
    expect(() => kindOfFile(name, bytes.subarray(0, length), false)).toThrow(problem);
  }
});
