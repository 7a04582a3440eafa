import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { MODE_NAMES } from '../../renderer/modes/registry';
import { mazeFile } from '../support/games';
import { converse, feed, startSimulate } from './agent';
import { BUILT, hallowmaze, jsonLines } from './hallowmaze';
import { LONG } from '../support/long';

const folder = mkdtempSync(join(tmpdir(), 'hallowmaze-'));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, 'hall.hmaze'), mazeFile(['#######', '#P.o .#', '#######']));
const HALL = 'hall.hmaze --mode classic';
const verify = (file) => jsonLines(hallowmaze(folder, 'verify', file, '--json'))[0];
const wander = ({ tick }) => ({ dir: ['left', 'up', 'right', 'down'][(tick >> 5) % 4] });

test(
  'the agent in the docs wins most games of the layout there, by the command there',
  LONG,
  () => {
    const page = readFileSync(join(import.meta.dirname, '../../docs/agents.md'), 'utf8');
    const block = (kind) => page.split(`\`\`\`${kind}\n`)[1].split('```')[0];
    writeFileSync(join(folder, 'agent.mjs'), block('js'));
    writeFileSync(join(folder, 'yard.lay'), block('text'));
    const [, ...args] = block('sh')
      .trim()
      .split(' ')
      .flatMap((word) => (word === 'hallowmaze' ? [process.execPath, BUILT] : word));
    const run = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
    expect([run.status, run.stderr]).toEqual([0, '']);
    const games = jsonLines(run);
    expect(games.map(({ seed }) => seed)).toEqual([1, 2, 3, 4, 5]);
    expect(games.filter(({ outcome }) => outcome === 'won').length).toBeGreaterThan(2);
  },
);

test('each game has a snapshot before each tick, with tiles only when they change', async () => {
  const { snapshots, games, status } = await converse(folder, `${HALL} --games 2 --trace`, () => ({
    dir: 'right',
  }));
  expect([status, games]).toMatchObject([0, [{ outcome: 'won' }, { outcome: 'won', seed: 2 }]]);
  expect(snapshots.map(({ tick }) => tick)).toEqual(
    games.flatMap(({ ticks }) => [...Array(ticks).keys()]),
  );
  const rows = ['#P.o .#', '#P o .#', '#P   .#', '#P    #'];
  expect(snapshots.flatMap(({ tiles }) => tiles?.[1] ?? [])).toEqual([...rows, ...rows]);
});

test.each(MODE_NAMES)('an agent plays %s, and its replay verifies', async (mode) => {
  const seed = mode === 'daily' ? 20261031 : 1;
  const { snapshots, games } = await converse(
    folder,
    `--mode ${mode} --seed ${seed} --record ${mode}.hreplay`,
    (seen) =>
      seen.tick < 500 ? { ...wander(seen), special: seen.tick % 99 === 0, pick: 2 } : null,
  );
  const [{ hash, ticks, outcome }] = games;
  expect([ticks, outcome]).toEqual([500, 'stopped']);
  expect(verify(`${mode}.hreplay`)).toMatchObject({ ok: true, exact: true, hash });
  expect(snapshots.filter(({ offer }) => offer)).toEqual([]);
  expect('heights' in snapshots[0]).toBe(mode === 'rooftops');
  let rows;
  for (const { tiles, sweets } of snapshots) {
    rows = tiles ?? rows;
    expect(rows.join('').split('.').length - 1).toBe(sweets);
  }
});

test('an agent that presses nothing plays as `still` does, and moves only its own seat', async () => {
  const options = '--ticks 300 --player random,';
  const [still] = jsonLines(
    hallowmaze(folder, ...`simulate --seed 1 --json ${options}still`.split(' ')),
  );
  const idle = await converse(folder, `${options}pipe`, () => ({}));
  const busy = await converse(folder, `${options}pipe`, wander);
  expect(idle.games).toEqual([still]);
  const pathOf = ({ snapshots }, seat) => snapshots.map(({ heroes }) => heroes[seat]);
  expect(pathOf(busy, 0)).toEqual(pathOf(idle, 0));
  expect(pathOf(busy, 1)).not.toEqual(pathOf(idle, 1));
});

test.each(['versus --player pipe,bot', 'harvest', 'witching'])(
  'Special counts in %s',
  async (mode) => {
    const play = (special) =>
      converse(folder, `--ticks 400 --mode ${mode}`, (seen) => ({ ...wander(seen), special }));
    expect((await play(true)).snapshots).not.toEqual((await play(false)).snapshots);
  },
);

test('a BOM, CRLF, blank lines, nulls and a last line with no end are all answers', async () => {
  const plain = await feed(folder, HALL, '{"dir":"right"}\n{}\n{}\n{}\n');
  const odd = await feed(folder, HALL, '\uFEFF{"dir":"right"}\r\n\r\n\n{"dir":null,"pick":null}');
  expect(odd).toEqual(plain);
  expect(odd.stdout).toMatch(/\nseed 1: stopped .* after 4 ticks.*\n$/);
});

test('the end of the input stops the game, and no other is begun', async () => {
  const run = await feed(folder, `${HALL} --games 3 --json`, '');
  expect([run.status, jsonLines(run)]).toMatchObject([0, [{ tick: 0 }, { outcome: 'stopped' }]]);
});

test('a file of answers plays as the same answers do through a pipe', async () => {
  const answers = '{"dir":"right"}\n'.repeat(20_000);
  writeFileSync(join(folder, 'moves.txt'), answers);
  const file = openSync(join(folder, 'moves.txt'));
  const { child, ended } = startSimulate(folder, HALL, file);
  closeSync(file);
  const run = { stdout: await text(child.stdout), ...(await ended) };
  expect(run).toEqual(await feed(folder, HALL, answers));
  expect(run.stdout).toContain('seed 1: won');
});

test('nonsense is an error that names its line, and the game so far is recorded', async () => {
  const { status, stderr } = await feed(folder, `${HALL} --record bad.hreplay`, '{}\n{}\nleft\n');
  expect([status, stderr]).toEqual([1, 'pipe: line 3: it is not JSON: left\n']);
  expect(verify('bad.hreplay')).toMatchObject({ ok: true, ticks: 2 });
});

function repeatFor(child, words) {
  const endless = new Readable({ read: () => endless.push(words.repeat(1000)) });
  endless.pipe(child.stdin);
}

test('a line with no end is refused', async () => {
  const { child, ended } = startSimulate(folder, HALL);
  repeatFor(child, ' ');
  expect(await ended).toEqual({ status: 1, stderr: expect.stringMatching(/line 1: it is over/) });
});

test('an agent that never answers is given up on', async () => {
  const { ended } = startSimulate(folder, `${HALL} --timeout 1`);
  expect(await ended).toEqual({ status: 1, stderr: expect.stringMatching(/1: no answer.* 1 s/) });
});

test('so is one that never reads', async () => {
  const { child, ended } = startSimulate(folder, `${HALL} --timeout 1`);
  repeatFor(child, '{}\n');
  expect(await ended).toEqual({ status: 1, stderr: expect.stringMatching(/output was not read/) });
  child.stdout.destroy();
});

test('an agent that stops reading stops the game, which is still recorded and told', async () => {
  const { child, ended } = startSimulate(folder, `${HALL} --record left.hreplay`);
  child.stdout.once('data', () => child.stdout.destroy());
  repeatFor(child, '{}\n');
  const { status, stderr } = await ended;
  const { ok, hash } = verify('left.hreplay');
  expect([status, ok, stderr]).toEqual([
    0,
    true,
    expect.stringMatching(`closed.*stopped.*${hash}`),
  ]);
});

test.each(['--player pipe,pipe', '--fill pipe', '--timeout -1', '--player bot --timeout 5'])(
  '%s is bad usage',
  async (options) =>
    expect(await feed(folder, options, '')).toMatchObject({ status: 2, stdout: '' }),
);
