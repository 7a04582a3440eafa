import { strFromU8, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../tests/shell/scratch-folder';
import { backUp, backUpWithReport, openBackup, restoreFrom } from '../../tests/support/backups';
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
import { mazeOf, myMazes, OpenMaze } from '../workshop/library';
import { BACKUP_LIMITS } from './backup-reader';
import { setReach } from './reach';
import { restore } from './restore';
import { savedGamesOf } from './saved-games';
import { enterScore, tableOf } from './scores';
import { LONG } from '../../tests/support/long';

const [ONE, TWO] = [drawn('#P.#'), drawn('#P..#')];
const newPlayer = () => start(browser().storage());
async function bring(store, bytes) {
  const restored = await restoreFrom(store, bytes);
  await settle();
  return restored;
}

async function player(who, maze, { least, volume }) {
  const store = await newPlayer();
  store.update((profile) => {
    profile.settings.musicVolume = volume;
    profile.feats.push(who);
    setReach(profile, { mode: 'arcade' }, { lastNight: volume / 10, furthestNight: volume / 10 });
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
    refused: 0,
  });

  expect(here.profile.value).toMatchObject({
    settings: { musicVolume: 20, textSize: 140 },
    feats: ['ann', 'bob'],
    progress: {
      arcade: {
        reached: [
          'lantern-walk',
          'restless-rows',
          'body-snatchers',
          'funeral-march',
          'the-gauntlet',
        ],
      },
    },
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
    [fileOf({}).slice(0, -9), 'cutShort'],
    [fileOf({ format: 'hallowmaze/maze' }), 'notABackup'],
    [fileOf({ version: 2 }), 'newerVersion'],
    [fileOf({ documents: [] }), 'badField'],
    [fileOf({ documents: { ...Array(BACKUP_LIMITS.documents + 1).fill(0) } }), 'backupTooFull'],
    [fileOf({ replays: { ...Array(BACKUP_LIMITS.members + 1).fill(0) } }), 'backupTooFull'],
    ['['.repeat(3_000_000), 'notABackup'],
    [`{"documents":[${'{},'.repeat(3_000_000)}`, 'cutShort'],
    [fileOf({}).replace('"version"', '"version'), 'damaged'],
    [Buffer.from(`\uFEFF${fileOf({})}`, 'utf16le'), 'notUtf8'],
    [{ size: BACKUP_LIMITS.gigabytes * 2 ** 30 + 1, read: expect.unreachable }, 'backupTooBig'],
    [{ size: 9, read: () => Promise.reject(new Error('Gone.')) }, 'unreadable'],
  ].map(([text, problem]) => [problem, text]),
)('a bad file is refused: %s', async (problem, text) => {
  await expect(openBackup(text)).rejects.toThrow(`problem.${problem}`);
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
  expect(await bring(await newPlayer(), strToU8(`\uFEFF${text}\r\n`))).toMatchObject({
    scores: 10,
    mazes: 1,
    refused: 5,
  });
});

test('a backup whose profile is damaged is not said to have brought one', async () => {
  const file = fileOf({ documents: { profile: { format: 'hallowmaze/profile', version: 2 } } });
  expect((await bring(await newPlayer(), strToU8(file))).keptChoices).toBeNull();
});

const ann = () => player('ann', ONE, { least: 1, volume: 20 });

/** One game a day, each with a replay of that size. */
async function daily(days, replayBytes = 10) {
  const store = await newPlayer();
  for (let day = 0; day < days; day++) {
    enterScore(store, `day-${day}`, entryOf(`game-${day}`, 1 + day));
    store.replays.keep(`game-${day}`, Buffer.alloc(replayBytes, 'x'));
  }
  await settle();
  return store;
}

test(
  'a backup of over 64 MB holds every replay',
  LONG,
  async () => {
    const { bytes, report } = await backUpWithReport(await daily(70, 2 ** 20));
    expect(report).toEqual({ unreadable: { documents: 0, replays: 0 }, unopened: 0 });
    const to = await newPlayer();
    expect(await bring(to, bytes)).toMatchObject({ scores: 70, replays: 70, refused: 0 });
    expect(await to.replays.read('game-69')).toHaveLength(2 ** 20);
  },
  30_000,
);

test('what storage will not give up is counted, at the time and in the file', async () => {
  const folder = scratchFolder({
    'saves/own-stuck.json/is-a-folder': '',
    'shelf/item-stuck/is-a-folder': '',
  });
  const store = await start(shellStorage(folder));
  for (const id of ['stuck', 'never-kept']) enterScore(store, 'arcade-normal', entryOf(id, 5));
  const { bytes, report } = await backUpWithReport(store);
  expect(report.unreadable).toEqual({ documents: 1, replays: 1 });
  expect(await openBackup(bytes)).toMatchObject({ lacks: 2, refused: 0 });
});

test('damaged and newer documents are carried as they are stored, with their replays', async () => {
  const stored = {
    profile: '{"format":"hallowmaze/profile","version":99}',
    'scores-newer': '{"format":"hallowmaze/scores","version":99,"entries":[{"id":"best"}]}',
    'trophy-of-a-kind-to-come': '{"format":"hallowmaze/trophy","version":1}',
    'own-damaged': '{"format":"hallowm',
  };
  const place = browser();
  for (const [name, text] of Object.entries(stored)) place.items.set(`hallowmaze.${name}`, text);
  place.replays.set('best', strToU8('boo'));
  const { bytes, report } = await backUpWithReport(await start(place.storage()));
  expect(report.unopened).toBe(4);
  expect(JSON.parse(bytes)).toMatchObject({ unopened: stored, replays: { best: 'boo' } });
  expect((await bring(await newPlayer(), bytes)).refused).toBe(4);
});

test('a version that can open what was carried unopened restores it', async () => {
  const { documents, replays } = JSON.parse(await backUp(await ann()));
  const unopened = { 'scores-arcade-normal': JSON.stringify(documents['scores-arcade-normal']) };
  expect(await bring(await newPlayer(), fileOf({ unopened, replays }))).toMatchObject({
    scores: 10,
    replays: 10,
    refused: 0,
  });
});

test('wherever a backup is cut, that is said, and the whole one later adds the rest', async () => {
  const from = await ann();
  const file = await backUp(from);
  const firstEnd = file.indexOf(',\n"own-');
  for (let length = 1; length < file.length - 1; length += 97) {
    const said = await openBackup(file.subarray(0, length)).then(
      ({ ending }) => `offered, ${ending}`,
      ({ message }) => message,
    );
    expect(said).toBe(length > firstEnd ? 'offered, cutShort' : 'problem.cutShort');
  }
  const to = await newPlayer();
  const cut = file.subarray(0, file.indexOf('"ann-5":'));
  expect(await bring(to, cut)).toMatchObject({ scores: 10, mazes: 1, replays: 5 });
  expect(await bring(to, file)).toMatchObject({ scores: 0, replays: 6 });
  expect(contentsOf(to)).toEqual(contentsOf(from));
});

test('a backup that an editor has indented and sorted restores the same', async () => {
  const from = await ann();
  const sorted = Object.entries(JSON.parse(await backUp(from))).sort(([a], [b]) =>
    a < b ? -1 : 1,
  );
  const text = JSON.stringify(Object.fromEntries(sorted), null, '\t').replaceAll('\n', '\r\n');
  const to = await newPlayer();
  expect(await bring(to, text)).toMatchObject({ replays: 11, refused: 0 });
  expect(contentsOf(to)).toEqual(contentsOf(from));
});

test('a replay that goes further replaces the one here, even at a second try', async () => {
  const there = await newPlayer();
  const { records, playOn } = sitDown(there, { mode: 'harvest' });
  await playOn(5, { score: 10 });
  const early = await backUp(there);
  await playOn(5, { score: 900, phase: 'lost' });
  const late = await backUp(there);
  const here = await newPlayer();
  for (const file of [early, late.subarray(0, late.indexOf('"replays"')), late])
    await bring(here, file);
  expect(await here.replays.read(records.id)).toEqual(await there.replays.read(records.id));
});

test('with storage full, restoring stops and says so, and later goes on', async () => {
  const file = await backUp(await daily(400));
  const place = browser({ quota: 10_000 });
  const to = await start(place.storage());
  const { stoppedBy, scores } = await bring(to, file);
  expect([stoppedBy, scores < 300]).toEqual(['storage', true]);
  place.quota = Infinity;
  expect(await bring(to, file)).not.toHaveProperty('stoppedBy');
  expect(place.replays.size).toBe(400);
});

test('one table that cannot be written over does not stop the rest', async () => {
  const place = browser();
  place.items.set('hallowmaze.scores-day-0', '{"format":"hallowmaze/scores","version":99}');
  const restored = await bring(await start(place.storage()), await backUp(await daily(120)));
  expect([restored.stoppedBy, restored.replays]).toEqual([undefined, 120]);
});

test('a file that goes while the question is up is said to have', async () => {
  const bytes = await backUp(await ann());
  const pieces = [bytes];
  const backup = await openBackup({ size: bytes.length, read: async () => pieces.pop() });
  expect(await restore(await newPlayer(), backup, () => {})).toMatchObject({
    scores: 10,
    replays: 0,
    stoppedBy: 'file',
  });
});
