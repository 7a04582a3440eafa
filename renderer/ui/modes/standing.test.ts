import { expect, test } from 'vitest';
import { browser, start } from '../../../tests/support/storages';
import { FIRST_LOOKS } from '../../art/wardrobe';
import { MODE_NAMES } from '../../modes/registry';
import { enterScore } from '../../records/scores';
import { tableFor } from '../../records/tables';
import { translator } from '../../text/translator';
import { standingIn } from './standing';

const TODAY = '2026-10-31';
const wordsOf = (store) =>
  Object.fromEntries(
    MODE_NAMES.map((mode) => [mode, standingIn(mode, store, translator('en'), TODAY).words]),
  );

test('a new player sees what each mode has to offer, and that today’s Daily is waiting', async () => {
  const store = await start(browser().storage());
  expect(wordsOf(store)).toEqual({
    arcade: '0/93 medals',
    witching: '0/12 medals',
    daily: 'New today',
    endless: 'Not played yet',
    versus: '1 to 4 players',
    rooftops: '0/24 medals',
    harvest: 'Not played yet',
    classic: '0/13 nights',
  });
  expect(standingIn('daily', store, translator('en'), TODAY).beckons).toBe(true);
});

test('medals, streaks and scores count from any difficulty, and only medals from a closed table', async () => {
  const store = await start(browser().storage());
  const entry = {
    id: 'a',
    name: '',
    look: FIRST_LOOKS[0],
    night: 1,
    players: 1,
    speed: 100,
    date: TODAY,
  };
  enterScore(store, 'witching-1-gentle', { ...entry, score: 340_000 });
  const open = tableFor({ mode: 'endless', difficulty: 'nightmare' });
  enterScore(store, open, { ...entry, score: 1200 });
  enterScore(store, 'cards-nightmare', { ...entry, score: 80_000 });
  enterScore(store, 'endless-normal', { ...entry, score: 90_000 });
  store.update((profile) => {
    profile.dailies = ['2026-10-29', '2026-10-30'];
    profile.nights['arcade/lantern-walk/normal'] = { bests: { 1: 1 }, medals: ['par', 'wisps'] };
    profile.progress.classic = { lastNight: 'pumpkin-rows', reached: ['generated'] };
  });
  expect(wordsOf(store)).toMatchObject({
    arcade: '2/93 medals',
    witching: '2/12 medals',
    daily: 'Keep your 2 days',
    endless: 'Best 1,200',
    classic: '13/13 nights',
  });
  store.update(({ dailies }) => dailies.push(TODAY));
  expect(standingIn('daily', store, translator('en'), TODAY)).toEqual({
    words: '3 days running',
    beckons: false,
  });
});
