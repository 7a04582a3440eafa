import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { mazeFile } from '../support/games';
import { LONG } from '../support/long';
import { hallowmaze, jsonLines } from './hallowmaze';

const folder = mkdtempSync(join(tmpdir(), 'hallowmaze-'));
afterAll(() => rmSync(folder, { recursive: true }));
const simulate = (options) =>
  hallowmaze(folder, ...`simulate --mode versus --seed 1 --json ${options}`.split(' '));

test('a match of every kind of player has a winner with the top score, and verifies', LONG, () => {
  const [{ winner, scores, outcome, hash }] = jsonLines(
    simulate('--player still,random,bot,expert --record match.hreplay'),
  );
  expect([outcome, scores.length, scores[winner]]).toEqual(['won', 4, Math.max(...scores)]);
  expect(jsonLines(hallowmaze(folder, 'verify', 'match.hreplay', '--json'))).toMatchObject([
    { ok: true, hash },
  ]);
});

test.each([
  ['--player novice,novice', 2],
  ['--player novice,novice --fill expert', 4],
  ['--player novice', 4],
])('%s seats %i, and a match that is stopped has no winner', (options, seats) => {
  const [{ scores, winner }] = jsonLines(simulate(`${options} --ticks 10`));
  expect([scores.length, winner]).toEqual([seats, null]);
});

test('a maze that would scroll is refused, with the reason', () => {
  writeFileSync(join(folder, 'long.hmaze'), mazeFile([`#P${'.'.repeat(60)}G#`]));
  const { status, stderr } = simulate('long.hmaze');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/long\.hmaze.*one screen/)]);
});
