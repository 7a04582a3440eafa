import { strFromU8, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../tests/shell/scratch-folder';
import { mazeOf as drawn } from '../../tests/support/games';
import {
  browser,
  carryOn,
  contentsOf,
  entryOf,
  settle,
  shellStorage,
  sitDown,
  start,
} from '../../tests/support/storages';
import { MAX_BACKUP_BYTES } from '../platform/file-limits';
import { mazeOf, myMazes, OpenMaze } from '../workshop/library';
import { formatBackup, parseBackup } from './backup-file';
import { restore } from './restore';
import { savedGamesOf } from './saved-games';
import { enterScore, tableOf } from './scores';

const [ONE, TWO] = [drawn('#P.#'), drawn('#P..#')];
const newPlayer = () => start(browser().storage());
const backUp = async (store) => (await formatBackup(store)).bytes;
async function bring(store, bytes) {
  const restored = await restore(store, parseBackup(bytes));
  await settle();
  return restored;
}

async function player(who, maze, { least, volume }) {
  const store = await newPlayer();
  store.update((profile) => {
    profile.settings.musicVolume = volume;
    profile.feats.push(who);
    profile.progress.arcade = { lastNight: volume / 10, furthestNight: volume / 10 };
  });
  for (let i = 0; i < 10; i++) {
    enterScore(store, 'arcade-normal', entryOf(`${who}-${i}`, least + i));
    store.replays.keep(`${who}-${i}`, strToU8(who));
  }
  new OpenMaze(store, 'same-id').keep(maze, 'saved');
  await sitDown(store, { mode: 'harvest' }).playOn(volume);
  return store;
}

test('a backup carries a player from a browser to the shell, past the limit on other files', async () => {
  const from = await player('ann', ONE, { least: 1, volume: 20 });
  for (const id of ['ann-1', 'ann-2']) from.replays.keep(id, strToU8('x'.repeat(5_000_000)));
  const folder = scratchFolder();
  await bring(await start(shellStorage(folder)), await backUp(from));
  const to = await start(shellStorage(folder));
  expect(contentsOf(to)).toEqual(contentsOf(from));
  expect((await to.replays.read('ann-2')).length).toBe(5_000_000);
});

test('restoring destroys nothing, and a second time adds nothing', async () => {
  const here = await player('ann', ONE, { least: 1, volume: 20 });
  const there = await player('bob', TWO, { least: 100, volume: 50 });
  there.update(({ settings }) => (settings.textSize = 140));
  const file = await backUp(there);
  expect(await bring(here, file)).toEqual({
    scores: 10,
    mazes: 1,
    nights: 1,
    replays: 11,
    copies: 1,
    keptChoices: true,
  });

  expect(here.profile.value).toMatchObject({
    settings: { musicVolume: 20, textSize: 140 },
    feats: ['ann', 'bob'],
    progress: { arcade: { furthestNight: 5 } },
  });
  expect(tableOf(here, 'arcade-normal')).toHaveLength(20);
  expect(await here.replays.read('ann-0')).toEqual(strToU8('ann'));
  expect(myMazes(here).map(mazeOf)).toEqual([ONE, TWO]);
  expect(savedGamesOf(here, 'harvest').map(({ ticks }) => ticks)).toEqual([20, 50]);

  const once = contentsOf(here);
  expect(await bring(here, file)).toMatchObject({
    scores: 0,
    mazes: 0,
    nights: 0,
    replays: 0,
    copies: 0,
  });
  expect(contentsOf(here)).toEqual(once);
});

test('an old backup of a finished night, played on, leaves its score and replay alone', async () => {
  const store = await newPlayer();
  const { records, playOn } = sitDown(store, { mode: 'harvest' });
  await playOn(5, { score: 10 });
  const file = await backUp(store);
  await playOn(5, { score: 900, phase: 'lost' });
  const replay = await store.replays.read(records.id);
  await bring(store, file);
  await carryOn(store, savedGamesOf(store, 'harvest')[0]).playOn(1);
  expect([records.entry.score, await store.replays.read(records.id)]).toEqual([900, replay]);
});

const fileOf = (changes) =>
  JSON.stringify({
    format: 'hallowmaze/backup',
    version: 1,
    documents: {},
    replays: {},
    ...changes,
  });

test.each(
  [
    ['', 'emptyFile'],
    [fileOf({}).slice(0, -9), 'badJson'],
    [fileOf({ format: 'hallowmaze/maze' }), 'notABackup'],
    [fileOf({ version: 2 }), 'newerVersion'],
    [fileOf({ documents: [] }), 'badField'],
    [fileOf({ documents: { ...Array(10_001).fill(0) } }), 'backupTooFull'],
    ['['.repeat(3_000_000), 'jsonTooDeep'],
    [`{"documents":[${'{},'.repeat(3_000_000)}`, 'jsonTooManyParts'],
    [' '.repeat(MAX_BACKUP_BYTES + 1), 'fileTooBig'],
  ].map(([text, problem]) => [problem, text]),
)('a bad file is refused: %s', (problem, text) => {
  expect(() => parseBackup(Buffer.from(text))).toThrow(`problem.${problem}`);
});

test('what is wrong in a backup is left out and counted, and the rest comes in', async () => {
  const file = JSON.parse(
    strFromU8(await backUp(await player('ann', ONE, { least: 1, volume: 20 }))),
  );
  const { documents, replays } = file;
  documents['own-../../profile'] = documents['own-same-id'];
  documents['own-newer'] = { ...documents['own-same-id'], version: 9 };
  documents['scores-many'] = {
    ...documents['scores-arcade-normal'],
    entries: Array(200_000).fill(0),
  };
  documents['scores-odd'] = 'text';
  documents.profile.unmoved = { 'own-smuggled': documents['own-same-id'] };
  replays['ann-0'] = 7;
  const text = JSON.stringify(file);
  expect(parseBackup(strToU8(text)).refused).toBe(5);
  expect(await bring(await newPlayer(), strToU8(`\uFEFF${text}\r\n`))).toMatchObject({
    scores: 10,
    mazes: 1,
  });
});

test('a backup whose profile is damaged is not said to have brought one', async () => {
  const file = fileOf({ documents: { profile: { format: 'hallowmaze/profile', version: 2 } } });
  expect((await bring(await newPlayer(), strToU8(file))).keptChoices).toBeNull();
});
