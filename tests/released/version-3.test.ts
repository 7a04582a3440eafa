/** What 0.2.0 stores, made by its own code from bots' play. The files never change. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parsePack } from '../../renderer/formats/pack-file';
import { openSavedGame, savedGamesOf } from '../../renderer/records/saved-games';
import { friendsOn } from '../../renderer/records/scores';
import { Playhead } from '../../renderer/runs/playhead';
import { parseReplay } from '../../renderer/runs/replay-file';
import { verify } from '../../renderer/runs/verify';
import { myPacks, packOf } from '../../renderer/workshop/pack-library';
import { restoreFrom } from '../support/backups';
import { browser, contentsOf, start } from '../support/storages';
import { byIds } from './night-ids';

const FOLDER = join(import.meta.dirname, '3');
const bytesOf = (path) => readFileSync(join(FOLDER, path));
const EXPECTED = JSON.parse(bytesOf('expected.json'));

test.each(readdirSync(join(FOLDER, 'replays')))('%s is exact', (name) => {
  const { game, isExact } = verify(parseReplay(bytesOf(`replays/${name}`)));
  expect(isExact).toBe(true);
  expect(game).toMatchObject(EXPECTED.replays[name.replace('.hreplay', '')]);
});

test('a backup opens whole, with its pack and a friend’s score, and its games carry on', async () => {
  const store = await start(browser().storage());
  await restoreFrom(store, bytesOf('player.hbackup'));
  expect(contentsOf(store)).toMatchObject({ ...EXPECTED.contents, profile: byIds(EXPECTED.contents.profile) });
  expect(myPacks(store).map(packOf)).toEqual([parsePack(bytesOf('pack.hpack'))]);
  expect(friendsOn(store, 'witching-4-normal')).toMatchObject([EXPECTED.friend]);
  for (const [mode, saved] of Object.entries(EXPECTED.savedGames)) {
    const recording = await openSavedGame(savedGamesOf(store, mode)[0], store.replays);
    expect(new Playhead(recording, saved.tick).game).toMatchObject(saved);
  }
});
