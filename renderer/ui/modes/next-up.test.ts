import { expect, test } from 'vitest';
import { browser, start } from '../../../tests/support/storages';
import { setReach } from '../../records/reach';
import { SAVED_GAME } from '../../records/saved-games';
import { whatIsNext } from './next-up';

const listed = (store) => whatIsNext(store).map(({ mode, kind }) => `${mode} ${kind}`);

test('nothing is suggested until something has been played, in any mode', async () => {
  const store = await start(browser().storage());
  store.update(({ settings }) => (settings.difficulty = 'gentle'));
  expect(listed(store)).toEqual([]);
  store.update((it) => setReach(it, { mode: 'classic' }, { lastNight: 2, furthestNight: 2 }));
  expect(listed(store)).toEqual(['daily day']);
});

test('October leads, and a mode with two saved games is suggested once', async () => {
  const store = await start(browser().storage());
  for (const [id, mode, ticks] of [
    ['a', 'harvest', 5],
    ['b', 'endless', 10],
    ['c', 'endless', 20],
  ])
    store.change(SAVED_GAME, id, () => ({ mode, save: id, ticks, isCopy: false }));
  store.update((it) => setReach(it, { mode: 'arcade' }, { lastNight: 4, furthestNight: 9 }));
  expect(listed(store)).toEqual(['arcade night', 'endless saved', 'harvest saved', 'daily day']);
  expect(whatIsNext(store)).toMatchObject([{ night: 4 }, { saved: { id: 'c' } }, {}, {}]);
});
