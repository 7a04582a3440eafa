/** What an early build of 0.2.0 stored, made by its own code from bots' play. The files never change. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readMazeFile } from '../../renderer/formats/maze-file';
import { fromShareCode, toShareCode } from '../../renderer/formats/share-code';
import { openSavedGame, savedGamesOf } from '../../renderer/records/saved-games';
import { Playhead } from '../../renderer/runs/playhead';
import { parseReplay } from '../../renderer/runs/replay-file';
import { verify } from '../../renderer/runs/verify';
import { restoreFrom } from '../support/backups';
import { browser, contentsOf, start } from '../support/storages';
import { byIds } from './night-ids';

const FOLDER = join(import.meta.dirname, '2');
const bytesOf = (path) => readFileSync(join(FOLDER, path));
const EXPECTED = JSON.parse(bytesOf('expected.json'));

test.each(readdirSync(join(FOLDER, 'replays')))('%s is exact', (name) => {
  const { game, isExact } = verify(parseReplay(bytesOf(`replays/${name}`)));
  const { tick, score, night } = game;
  expect(isExact).toBe(true);
  expect({ tick, score, night }).toEqual(EXPECTED.replays[name.replace('.hreplay', '')]);
});

test('a share code and a maze file give the same maze, and the same code again', () => {
  const code = String(bytesOf('share-code.txt')).trim();
  const { maze } = readMazeFile('maze.hmaze', bytesOf('maze.hmaze'));
  expect(fromShareCode(code)).toEqual(maze);
  expect(toShareCode(maze)).toBe(code);
});

async function inStorage() {
  const { items, storage } = browser();
  for (const entry of Object.entries(JSON.parse(bytesOf('local-storage.json'))))
    items.set(...entry);
  return start(storage());
}

async function restored() {
  const store = await start(browser().storage());
  await restoreFrom(store, bytesOf('player.hbackup'));
  return store;
}

test.each([
  ['storage', inStorage],
  ['backup', restored],
])('a player’s %s opens whole, and their Harvest night carries on', async (_, open) => {
  const store = await open();
  expect(contentsOf(store)).toMatchObject({ ...EXPECTED.contents, profile: byIds(EXPECTED.contents.profile) });
  const recording = await openSavedGame(savedGamesOf(store, 'harvest')[0], store.replays);
  expect(new Playhead(recording, EXPECTED.savedNight.tick).game).toMatchObject(EXPECTED.savedNight);
});
