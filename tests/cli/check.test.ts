import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { RINGS } from '../../renderer/mechanics/rings/rings';
import { scratchFolder } from '../shell/scratch-folder';
import { mazeFile } from '../support/games';
import { objectAt, objectLayer, tiledFile, tileLayer } from '../support/maze-files';
import { hallowmaze, jsonLines } from './hallowmaze';
import { SAMPLES } from './samples';

const check = (...args) => hallowmaze(scratchFolder(SAMPLES), 'check', ...args);

test('every format gives the same counts, a line a file', () => {
  const files = ['porch.hmaze', 'porch.lay', 'porch.tmj'];
  const run = check(...files, '--json');
  const counts = { ok: true, width: 7, height: 3, sweets: 1, pumpkins: 1, ghosts: 1, problems: [] };
  expect(jsonLines(run)).toMatchObject(files.map((file) => ({ file, ...counts })));
  expect(run.status).toBe(0);
});

test('a maze that is played with rings is told with its blocks, alone or in a pack', () => {
  const ringed = mazeFile(['#########', '#Pww....#', '#w#w###.#', '#www....#', '#########']);
  const mazes = [ringed, mazeFile(['#P.#']), ringed].map((it) => JSON.parse(it));
  const pack = JSON.stringify({ format: 'hallowmaze/pack', version: 1, name: 'Three', mazes });
  const folder = scratchFolder({ 'a.hmaze': ringed, 'a.hpack': pack });
  const [alone, packed] = jsonLines(hallowmaze(folder, 'check', 'a.hmaze', 'a.hpack', '--json'));
  const fewestWisps = 8 - RINGS.usual.grace;
  expect(alone).toMatchObject({ blocks: 2, ringable: 1, fewestWisps });
  expect(packed).toMatchObject({ blocks: 4, ringable: 2, fewestWisps });
  expect(packed.mazes.map(({ blocks }) => blocks)).toEqual([2, undefined, 2]);
  expect(hallowmaze(folder, 'check', 'a.hmaze').stdout).toContain(
    `; 1 of 2 blocks can be ringed; the smallest takes ${fewestWisps} wisps\n`,
  );
});

test('the objective is told, and every kind of ghost is counted', () => {
  const mazes = ['#P.GS#', '#Po.TNM#', '#P.BE#', '#DP.E#', '#P.K#', '#Pwo.K#'].map((row) =>
    mazeFile([row]),
  );
  const pack = `{"format":"hallowmaze/pack","version":1,"name":"Six","mazes":[${mazes}]}`;
  const folder = scratchFolder({ 'a.hmaze': mazes[1], 'b.txt': '#P.B#', 'a.hpack': pack });
  const [alone, draft, packed] = jsonLines(
    hallowmaze(folder, 'check', 'a.hmaze', 'b.txt', 'a.hpack', '--json'),
  );
  expect(alone).toMatchObject({ ok: true, objective: 'rescue', ghosts: 3 });
  expect(draft).toMatchObject({ ok: false, objective: 'escort', problems: [{ x: 3, y: 0 }] });
  expect(packed.mazes.map(({ objective }) => objective).join(' ')).toBe(
    'gather rescue escort outrun gather king',
  );
  expect(hallowmaze(folder, 'check', 'a.hmaze').stdout).toContain('ghosts 3, objective rescue');
});

test('a bad file is named with its cause, and does not stop the rest', () => {
  const run = check('draft.hmaze', 'broken.hmaze', 'missing.lay', '.', 'porch.lay');
  expect(run.stderr.trimEnd().split('\n')).toEqual([
    'draft.hmaze: The hero cannot reach this sweet (column 3, row 0)',
    expect.stringContaining('broken.hmaze: The file is not valid JSON'),
    'missing.lay: The file cannot be read: no such file or directory',
    expect.stringContaining('.: The file cannot be read'),
  ]);
  expect(run.stdout).toBe('porch.lay: ok, 7×3 tiles, sweets 1, pumpkins 1, ghosts 1\n');
  expect(run.status).toBe(1);
});

test('problems carry their place, and a flood of them is cut short', () => {
  const folder = scratchFolder({ 'a.hmaze': mazeFile([`#P#${'.'.repeat(80)}#`]) });
  const [{ ok, problems }] = jsonLines(hallowmaze(folder, 'check', 'a.hmaze', '--json'));
  expect(ok).toBe(false);
  expect(problems[0]).toMatchObject({ x: 3, y: 0 });
  expect(problems.slice(50)).toEqual([{ message: '…and 30 more' }]);
});

test('a file name cannot steer the terminal', () => {
  expect(check('\u001B[2J.lay').stderr).toMatch(/^\uFFFD\[2J\.lay: /);
});

test('a Tiled map is told with the guess and what was left out', () => {
  const { stderr } = check('porch.tmj');
  expect(stderr).toContain("porch.tmj: Read with --map '1=wall'");
  expect(stderr).toContain('porch.tmj: The object “lantern” was left out');
});

test.skipIf(process.platform === 'win32')('the options printed can be pasted into a shell', () => {
  const names = ['player', "Witch's dot", '\'; echo $(id) `id` "!\\', 'a,b \u001B[31m', '’&été'];
  const objects = names.map((name, x) => objectAt(x, 0, { name }));
  const map = tiledFile([tileLayer('.....'), objectLayer(objects)]);
  const folder = scratchFolder({ 'a.tmj': map });
  const first = hallowmaze(folder, 'check', 'a.tmj');
  const printed = first.stderr.match(/--map .*/g).join(' ');
  const words = String(execFileSync('sh', ['-c', `printf '%s\\n' ${printed}`]));
  const options = words.trimEnd().split('\n');
  expect(options).toContain("Witch's dot=sweet");

  const pasted = hallowmaze(folder, 'check', 'a.tmj', ...options);
  expect([pasted.status, pasted.stderr]).toEqual([0, first.stderr]);
});

test('--map corrects the guess', () => {
  const rules = ['--map', 'power,Ghost=sweet', '--map', '1-9=floor', '--map', 'lantern=ghost'];
  const [report] = jsonLines(check('porch.tmj', '--json', ...rules));
  expect(report).toMatchObject({ ok: true, sweets: 3, pumpkins: 0, ghosts: 1, unplaced: [] });
  expect(report.meanings.floor).toEqual(['1', 'empty']);
});

test('--map for something that the map lacks is an error', () => {
  const run = check('porch.tmj', '--map', 'lantren=ghost');
  expect(run.stderr).toContain('--map names “lantren”, but the map has no such tile or object');
  expect(run.status).toBe(1);
});

test.each([[[]], [['porch.tmj', '--map', '1=lava']], [['porch.lay', '--fast']]])(
  'check %j is bad usage',
  (args) => expect(check(...args).status).toBe(2),
);

test('a Zstandard block that overruns itself is refused', () => {
  // No literals, and then three sequences that each repeat 65,539 bytes: more than a block holds.
  const block = [0, 3, 0x54, 0, 0, 52, 0, 0, 0, 0, 0, 0, 1];
  const frame = [0x28, 0xb5, 0x2f, 0xfd, 0, 0x50, block.length * 8 + 5, 0, 0, ...block];
  const data = Buffer.from(frame).toString('base64');
  const map = tiledFile([{ width: 256, height: 128, compression: 'zstd', data }]);
  const run = hallowmaze(scratchFolder({ 'a.tmj': map }), 'check', 'a.tmj');
  expect(run.stderr).toContain('is damaged');
});

test('a Zstandard block of more literals than it has room for is refused', () => {
  const millionOnes = [0x2d, 0, 0, 0xfd, 0xff, 0xff, 1, 0];
  const data = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0xa0, ...millionOnes]).toString('base64');
  const map = tiledFile([{ width: 4, height: 4, compression: 'zstd', data }]);
  const run = hallowmaze(scratchFolder({ 'a.tmj': map }), 'check', 'a.tmj');
  expect(run.stderr).toContain('is damaged');
});
