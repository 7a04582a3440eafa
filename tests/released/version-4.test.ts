/**
 * The separate documents as 0.2.0 writes them, made by its own code: bots' play, on top of the
 * profile of the first release. The files never change.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { refileMixedScores } from '../../renderer/records/refiling';
import { openSavedGame, savedGamesOf } from '../../renderer/records/saved-games';
import { friendsOn, SCORES, tableOf } from '../../renderer/records/scores';
import { inRevision, tableFor } from '../../renderer/records/tables';
import { parseReplay } from '../../renderer/runs/replay-file';
import { hasTodaysPlans, verify } from '../../renderer/runs/verify';
import { myMazes, savedMazeOf } from '../../renderer/workshop/library';
import { myPacks, packOf } from '../../renderer/workshop/pack-library';
import { browser, carryOn, contentsOf, gamesListed, settle, start } from '../support/storages';
import { byIds } from './night-ids';

const bytesOf = (path) => readFileSync(join(import.meta.dirname, path));
const EXPECTED = JSON.parse(bytesOf('4/expected.json'));
const STORED = Object.entries(JSON.parse(bytesOf('4/local-storage.json')));

function released() {
  const place = browser();
  for (const item of STORED) place.items.set(...item);
  for (const shelf of ['1/shelf', '4/shelf'])
    for (const id of readdirSync(join(import.meta.dirname, shelf)))
      place.replays.set(id, bytesOf(`${shelf}/${id}`));
  return place;
}

test.each(Object.entries(EXPECTED.replays))('the shelved replay %s is exact', (id, ending) => {
  const { game, isExact } = verify(parseReplay(bytesOf(`4/shelf/${id}`)));
  expect(isExact).toBe(true);
  expect(game).toMatchObject(ending);
});

test.each(readdirSync(join(import.meta.dirname, '4/replays')))('%s, by rules since mended, is exact', (name) => {
  expect(verify(parseReplay(bytesOf(`4/replays/${name}`))).isExact).toBe(true);
});

test('a game from before rings is neither vouched for nor raced, and Classic’s still are', () => {
  const [arcade, classic] = ['4/replays/bait-arcade', '2/replays/classic'].map((name) => parseReplay(bytesOf(`${name}.hreplay`)));
  const ownMaze = parseReplay(bytesOf(`4/shelf/${EXPECTED.games.lit.id}`));
  expect([arcade, ownMaze, classic].map(hasTodaysPlans)).toEqual([false, false, true]);
  const otherPlans = { key: 'problem.otherPlans' };
  expect([arcade, ownMaze, classic].map((it) => verify(it).doubt)).toEqual([otherPlans, otherPlans, null]);
});

test('every document opens whole', async () => {
  const store = await start(released().storage());
  const contents = contentsOf(store);
  for (const [key, text] of STORED) {
    const { format: _, version: __, unmoved: ___, ...fields } = JSON.parse(text);
    expect(contents[key.replace('hallowmaze.', '')], key).toMatchObject(key === 'hallowmaze.profile' ? byIds(fields) : fields);
  }
  expect(store.troubles).toEqual([]);
});

test('every saved game carries on', async () => {
  const store = await start(released().storage());
  const saves = ['harvest', 'endless'].flatMap((mode) => savedGamesOf(store, mode));
  expect(saves).toHaveLength(3);
  for (const saved of saves) {
    const { states } = await openSavedGame(saved, store.replays);
    expect(states.at(-1)).toMatchObject(EXPECTED.replays[saved.id]);
  }
});

async function refiled(place) {
  await refileMixedScores(await start(place.storage()));
  await settle();
  return start(place.storage());
}

test('scores that shared a table go each to that of its own rules, with name and replay', async () => {
  const place = released();
  const [games, shelved] = [gamesListed(await start(place.storage())), place.replays.size];
  const store = await refiled(place);
  const idsOn = (table) => tableOf(store, table).map(({ id }) => id);
  const { harvest, harvestFrom1, lit, dark, pack } = EXPECTED.games;

  expect(tableOf(store, 'harvest-rules-2-normal')).toMatchObject([{ ...harvest, name: 'Zoé' }]);
  expect(friendsOn(store, 'harvest-rules-2-normal')).toMatchObject([{ name: 'Sam' }]);
  expect(tableOf(store, 'harvest-normal')).toMatchObject([{ score: 150_380 }, harvestFrom1]);

  const maze = myMazes(store).map(savedMazeOf).find(({ name }) => name === 'Porch');
  const todaysTableIn = (place) => tableFor({ mode: 'arcade', difficulty: 'normal', ...place });
  const tableIn = (place) => inRevision(todaysTableIn(place), 1);
  expect([idsOn(todaysTableIn({ maze })), friendsOn(store, todaysTableIn({ maze }))]).toEqual([[], []]);
  expect(idsOn(tableIn({ maze }))).toEqual([dark.id]);
  expect(friendsOn(store, tableIn({ maze }))).toHaveLength(1);
  expect(idsOn(tableIn({ maze: { ...maze, theme: 'graveyard' } }))).toEqual([lit.id]);
  expect(idsOn(tableIn({ pack: packOf(myPacks(store)[0]) }))).toEqual([pack.id]);
  expect([gamesListed(store), place.replays.size]).toEqual([games, shelved]);
  expect(contentsOf(await refiled(place))).toEqual(contentsOf(store));
});

test('with storage full, no score leaves its table', async () => {
  const place = released();
  const tablesIn = (store) => store.keysOf(SCORES).map((table) => tableOf(store, table));
  const before = tablesIn(await start(place.storage()));
  place.quota = 0;
  expect(tablesIn(await refiled(place))).toEqual(before);
});

test('a Harvest night from the first release is carried on in the table of its own rules', async () => {
  const store = await refiled(released());
  const tables = savedGamesOf(store, 'harvest').map((saved) => [saved.id, carryOn(store, saved).records.table]);
  expect(Object.fromEntries(tables)).toEqual({
    [EXPECTED.games.harvestFrom1.id]: 'harvest-normal',
    [EXPECTED.games.harvest.id]: 'harvest-rules-2-normal',
  });
});
