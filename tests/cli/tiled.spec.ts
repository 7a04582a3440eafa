/** Against the real Tiled. It is a Playwright test so that a skip is reported like a browser's. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { KINDS } from '../../renderer/maze/maze';
import { hallowmaze } from './hallowmaze';

const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
const MARKS = KINDS.map(({ mark }) => mark).join('');
const MAZE = {
  format: 'hallowmaze/maze',
  version: 3,
  name: 'Crème & <brûlée> "2"',
  author: 'Ann\nand Bo',
  theme: 'marsh',
  tiles: [MARKS, '#'.repeat(MARKS.length), [...MARKS].reverse().join('')],
  heights: ['0123', '3', '10'].map((row) => row.padEnd(MARKS.length, '0')),
};

let folder;
const read = (name) => readFileSync(join(folder, name), 'utf8');
const write = (name, text) => writeFileSync(join(folder, name), text);
function run(program, ...args) {
  const { status, stderr } = spawnSync(program, args, { cwd: folder, env, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
}
function convert(from, to) {
  const { status, stderr } = hallowmaze(folder, 'convert', from, to);
  expect(status, stderr).toBe(0);
}
const save = (from, to) =>
  run('tiled', '--export-map', to.endsWith('x') ? 'tmx' : 'json', from, to);
function expectWhole(name) {
  convert(name, 'back.hmaze');
  expect(JSON.parse(read('back.hmaze')), name).toEqual(MAZE);
}

test.beforeEach(() => {
  const isMissing = Boolean(spawnSync('tiled', ['--version'], { env }).error);
  test.skip(isMissing, 'Tiled is not installed. Put `tiled` and `tmxrasterizer` on the PATH.');
  folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  write('a.hmaze', JSON.stringify(MAZE));
  convert('a.hmaze', 'a.tmx');
  convert('a.hmaze', 'a.tmj');
});

test('Tiled draws both exports alike, and still does once it has saved them', () => {
  const pictureOf = (name) => {
    run('tmxrasterizer', name, 'picture.bmp');
    return readFileSync(join(folder, 'picture.bmp'));
  };
  const picture = pictureOf('a.tmx');
  // A tile that Tiled cannot draw is a red cross on grey.
  expect(new Set(picture).size).toBeGreaterThan(200);
  for (const end of ['tmx', 'tmj']) {
    save(`a.${end}`, `b.${end}`);
    expect(pictureOf(`b.${end}`).equals(picture), end).toBe(true);
    expectWhole(`b.${end}`);
  }
});

for (const [encoding, written] of [
  ['', '<tile gid='],
  ['encoding="csv"', 'encoding="csv"'],
  ['encoding="base64"', 'encoding="base64"'],
  ...['gzip', 'zlib', 'zstd'].map((method) => [
    `encoding="base64" compression="${method}"`,
    method,
  ]),
]) {
  test(`what Tiled writes as <data ${encoding}> comes back whole`, () => {
    // Tiled saves every layer in the encoding of the last that it read, even an empty one.
    const last = `<layer name="last" width="0" height="0"><data ${encoding}/></layer></map>`;
    const source = read('a.tmx').replace('</map>', last);
    write('finite.tmx', source);
    write('infinite.tmx', source.replace('infinite="0"', 'infinite="1"'));
    for (const [from, to] of [
      ['finite.tmx', 'b.tmx'],
      ['infinite.tmx', 'c.tmx'],
      ['infinite.tmx', 'c.tmj'],
    ]) {
      save(from, to);
      expectWhole(to);
    }
    expect(read('b.tmx')).toContain(written);
    expect(read('c.tmx')).toContain('<chunk');
  });
}

test('a tileset that Tiled has put in its own file is found', () => {
  const [tileset] = /<tileset.*<\/tileset>/s.exec(read('a.tmx'));
  write('source.tsx', tileset.replace('firstgid="1"', ''));
  for (const [format, name] of [
    ['tsx', 'set.tsx'],
    ['json', 'set.tsj'],
  ]) {
    run('tiled', '--export-tileset', format, 'source.tsx', name);
    write('b.tmx', read('a.tmx').replace(tileset, `<tileset firstgid="1" source="${name}"/>`));
    expectWhole('b.tmx');
  }
});
