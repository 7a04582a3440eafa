/** What 0.3.0 stores, made by its own code from pilots' and bots' play. The files never change. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseHmaze } from '../../renderer/formats/hmaze';
import { parsePack } from '../../renderer/formats/pack-file';
import { fromShareCode } from '../../renderer/formats/share-code';
import { readCode } from '../../renderer/modes/endless/run-code';
import { openSavedGame, savedGamesOf } from '../../renderer/records/saved-games';
import { Playhead } from '../../renderer/runs/playhead';
import { parseReplay } from '../../renderer/runs/replay-file';
import { verify } from '../../renderer/runs/verify';
import { restoreFrom } from '../support/backups';
import { browser, contentsOf, gamesListed, start } from '../support/storages';

const FOLDER = join(import.meta.dirname, '5');
const bytesOf = (path) => readFileSync(join(FOLDER, path));
const EXPECTED = JSON.parse(bytesOf('expected.json'));

test.each(Object.entries(EXPECTED.replays))('the replay of %s is exact', (name, ending) => {
  const { game, isExact } = verify(parseReplay(bytesOf(`replays/${name}.hreplay`)));
  expect(isExact).toBe(true);
  expect(game).toMatchObject(ending);
});

test('a maze file, a share code, a pack and a run’s code open whole', () => {
  expect(parseHmaze(String(bytesOf('maze.hmaze')))).toMatchObject(EXPECTED.mazes[0]);
  expect(fromShareCode(String(bytesOf('share-code.txt')))).toMatchObject(EXPECTED.mazes[0]);
  expect(parsePack(bytesOf('pack.hpack')).mazes).toMatchObject(EXPECTED.mazes);
  const { code, ...run } = EXPECTED.run;
  expect(readCode(code)).toMatchObject(run);
});

function fromBrowser() {
  const place = browser();
  for (const item of Object.entries(JSON.parse(bytesOf('local-storage.json')))) place.items.set(...item);
  for (const id of readdirSync(join(FOLDER, 'shelf'))) place.replays.set(id, bytesOf(`shelf/${id}`));
  return start(place.storage());
}

async function fromBackup() {
  const store = await start(browser().storage());
  await restoreFrom(store, bytesOf('player.hbackup'));
  return store;
}

describe.each([
  ['a browser’s storage', fromBrowser],
  ['a backup', fromBackup],
])('%s', (_, open) => {
  test('opens whole, with every replay that it lists', async () => {
    const store = await open();
    expect(contentsOf(store)).toMatchObject(EXPECTED.contents);
    expect(store.troubles).toEqual([]);
    for (const id of readdirSync(join(FOLDER, 'shelf'))) {
      expect(gamesListed(store)).toContain(id);
      expect(verify(parseReplay(await store.replays.read(id))).isExact).toBe(true);
    }
  });

  test.each(Object.entries(EXPECTED.savedGames))('carries its %s game on', async (mode, saved) => {
    const store = await open();
    const recording = await openSavedGame(savedGamesOf(store, mode)[0], store.replays);
    expect(new Playhead(recording, saved.tick).game).toMatchObject(saved);
  });
});
