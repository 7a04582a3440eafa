import { beforeEach, expect, test } from 'vitest';
import { recordBot } from '../../../../tests/support/recordings';
import { browser, sitDown, start } from '../../../../tests/support/storages';
import { MIDNIGHT } from '../../../mechanics/midnight/midnight';
import { TAKINGS } from '../../../mechanics/takings/takings';
import { welcomeFriend } from '../../../records/friends';
import { enterScore } from '../../../records/scores';
import { findPacer, leadOver } from './pacer';

const COURSE = { mode: 'witching' };
let place, store;
beforeEach(async () => (store = await start((place = browser()).storage())));

const pacerOfNewRun = (run = {}, setup = COURSE) =>
  findPacer(store, { run, records: sitDown(store, setup).records });

test('a run is paced by the best before it on its own course, even once it has passed that', async () => {
  const [best, next] = [sitDown(store, COURSE), sitDown(store, COURSE)];
  await best.playOn(300);
  await next.playOn(600);
  const { score } = best.game;
  const { splits } = MIDNIGHT.of(best.game).state;
  const takings = TAKINGS.of(best.game).state;
  expect(next.records.rank).toBe(1);
  expect(await findPacer(store, { ...next, run: {} })).toEqual({
    who: 'best',
    score,
    splits,
    takings,
  });
  expect(await pacerOfNewRun({}, { ...COURSE, firstNight: 2 })).toBe(null);
});

test('a friend’s run is the pacer only in a race', async () => {
  const { game, recording } = recordBot(COURSE, 300);
  await welcomeFriend(store, recording, {});
  expect(await pacerOfNewRun()).toBe(null);
  expect(await pacerOfNewRun({ rival: recording })).toMatchObject({
    who: 'rival',
    splits: MIDNIGHT.of(game).state.splits,
  });
});

test.each([
  ['gone', ({ id }) => place.replays.delete(id)],
  ['damaged', ({ id }) => place.replays.set(id, new Uint8Array(9))],
  ['behind its score', ({ table, entry }) => enterScore(store, table, { ...entry, score: 1e6 })],
])('there is none if the best run’s replay is %s', async (_, spoil) => {
  const { records, playOn } = sitDown(store, COURSE);
  await playOn(300);
  spoil(records);
  expect(await pacerOfNewRun()).toBe(null);
});

test('the lead compares the same second, and a run that was given up stays on its score', () => {
  const pacer = { score: 70, splits: [10, 50] };
  const runs = [[], [30], [30, 40], [30, 40, 100]];
  expect(runs.map((splits) => leadOver(pacer, splits))).toEqual([0, 20, -10, 30]);
});
