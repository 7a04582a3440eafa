import { expect, test } from 'vitest';
import { mazeOf as drawn } from '../../tests/support/games';
import { browser, carryOn, entryOf, settle, sitDown, start } from '../../tests/support/storages';
import { addMaze, mazeOf, myMazes, OpenMaze } from '../workshop/library';
import { savedGamesOf } from './saved-games';
import { enterScore, tableOf } from './scores';

const [ONE, TWO, THREE] = ['#P.#', '#P..#', '#P...#'].map((row) => drawn(row));
const scoresIn = (store, table) => tableOf(store, table).map(({ score }) => score);

async function twoWithOneNight() {
  const { storage } = browser();
  const stale = await start(storage());
  const here = sitDown(stale, { mode: 'harvest' });
  await here.playOn(10, { score: 100 });
  const other = await start(storage());
  return { storage, stale, here, other, there: carryOn(other, savedGamesOf(other, 'harvest')[0]) };
}

test('a stale night goes on as a copy, and the further one and its score stay', async () => {
  const { storage, stale, here, there } = await twoWithOneNight();
  await there.playOn(50, { score: 900 });
  await here.playOn(5, { score: 150 });
  await here.playOn(5, { score: 200 });
  const next = await start(storage());
  expect(savedGamesOf(next, 'harvest').map(({ ticks }) => ticks)).toEqual([60, 20]);
  expect(scoresIn(next, 'harvest-rules-3-normal')).toEqual([900, 200]);
  expect(stale.troubles).toEqual(['copied']);
});

test('a night that was finished in the other window keeps its final score', async () => {
  const { storage, here, there } = await twoWithOneNight();
  await there.playOn(50, { score: 900, phase: 'lost' });
  await here.playOn(5, { score: 150 });
  expect(tableOf(await start(storage()), 'harvest-rules-3-normal')[0]).toMatchObject({
    id: there.records.id,
    score: 900,
  });
});

test('restarting in a stale window does not replace the night that has moved on', async () => {
  const { storage, stale, here, there } = await twoWithOneNight();
  await there.playOn(50);
  await sitDown(stale, { mode: 'harvest' }, { replaces: here.records.saved }).playOn(1);
  expect(savedGamesOf(await start(storage()), 'harvest').map(({ ticks }) => ticks)).toEqual([
    60, 1,
  ]);
});

test('two drafts of one maze are both kept', async () => {
  const { storage } = browser();
  const stale = await start(storage());
  const id = addMaze(stale, ONE);
  const here = new OpenMaze(stale, id);
  new OpenMaze(await start(storage()), id).keep(TWO, 'draft');
  here.keep(ONE, 'saved');
  here.keep(THREE, 'draft');
  expect(myMazes(await start(storage())).map(mazeOf)).toEqual([THREE, TWO]);
  expect(stale.troubles).toEqual(['copied']);
});

test('what could not be saved in time is merged with what the other window has saved since', async () => {
  const shared = browser();
  const late = await start(shared.storage());
  const id = addMaze(late, ONE);
  await settle();
  shared.quota = 0;
  late.update(({ settings, feats }) => ((settings.musicVolume = 10), feats.push('daily')));
  enterScore(late, 'arcade-normal', entryOf('late', 10));
  new OpenMaze(late, id).keep(TWO, 'draft');
  await settle();
  shared.quota = Infinity;
  const other = await start(shared.storage());
  other.update(({ settings, feats }) => ((settings.captions = false), feats.push('arcade')));
  enterScore(other, 'arcade-normal', entryOf('other', 20));
  new OpenMaze(other, id).keep(THREE, 'draft');
  late.queue.retry();
  await settle();

  const next = await start(shared.storage());
  expect(next.profile.value).toMatchObject({
    settings: { musicVolume: 10, captions: false },
    feats: ['arcade', 'daily'],
  });
  expect(scoresIn(next, 'arcade-normal')).toEqual([20, 10]);
  expect(myMazes(next).map(mazeOf)).toEqual([THREE, TWO]);
  expect([late.troubles, late.queue.stateOf()]).toEqual([['copied'], 'saved']);
});
