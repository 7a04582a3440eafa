import { expect, test } from 'vitest';
import { hmazeOf } from '../../renderer/formats/hmaze';
import { scratchFolder } from '../shell/scratch-folder';
import { mazeOf } from '../support/games';
import { LONG } from '../support/long';
import { hallowmaze, jsonLines } from './hallowmaze';

const packOf = (...rows) =>
  JSON.stringify({
    format: 'hallowmaze/pack',
    version: 1,
    name: 'Pack',
    mazes: rows.map((row) => hmazeOf(mazeOf(row))),
  });

test('check says which maze of a pack is at fault, and where', () => {
  const folder = scratchFolder({
    'good.HPACK': packOf('#P.#', '#P..o#'),
    'bad.hpack': packOf('#P.#', '#P.#.#'),
    'empty.hpack': packOf(),
  });
  const run = hallowmaze(folder, 'check', 'good.HPACK', 'bad.hpack', 'empty.hpack', '--json');
  expect(run.status).toBe(1);
  expect(jsonLines(run)).toMatchObject([
    { ok: true, sweets: 3, pumpkins: 1, mazes: [{ width: 4 }, { width: 6 }] },
    { ok: false, problems: [{ night: 2, x: 4, y: 0 }] },
    { ok: false, problems: [{ message: 'The pack has no mazes' }] },
  ]);
});

test('simulate plays a pack through, and verify vouches for it', LONG, () => {
  const folder = scratchFolder({ 'a.hpack': packOf('#P.#', '#P.w.#') });
  const simulate = (...args) =>
    hallowmaze(folder, 'simulate', 'a.hpack', '--seed', '1', '--json', ...args);
  const [{ score, ...game }] = jsonLines(simulate('--record', 'a.hreplay'));
  expect(game).toMatchObject({ night: 2, outcome: 'won' });
  expect(jsonLines(hallowmaze(folder, 'verify', 'a.hreplay', '--json'))).toMatchObject([
    { ok: true, score },
  ]);
  expect(simulate('--mode', 'classic').status).toBe(2);
});
