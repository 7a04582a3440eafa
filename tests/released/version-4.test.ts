/**
 * The separate documents as 0.2.0 writes them, made by its own code: bots' play, on top of the
 * profile of the first release. The files never change.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openSavedGame, savedGamesOf } from '../../renderer/records/saved-games';
import { parseReplay } from '../../renderer/runs/replay-file';
import { verify } from '../../renderer/runs/verify';
import { browser, contentsOf, start } from '../support/storages';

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

test('every document opens whole', async () => {
  const store = await start(released().storage());
  const contents = contentsOf(store);
  for (const [key, text] of STORED) {
    const { format: _, version: __, unmoved: ___, ...fields } = JSON.parse(text);
    expect(contents[key.replace('hallowmaze.', '')], key).toMatchObject(fields);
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
