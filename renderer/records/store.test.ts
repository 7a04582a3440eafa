import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { browser, entryOf, settle, shellStorage, start } from '../../tests/support/storages';
import { formatDocument } from './document-kind';
import { newProfile, PROFILE } from './profile';
import { reachIn } from './reach';
import { enterScore, SCORES, tableOf } from './scores';

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'hallowmaze-'))));
afterEach(() => rmSync(folder, { recursive: true, force: true }));

const named = (name) => formatDocument(PROFILE, { ...newProfile(), names: [name] });
const put = (name, text) => writeFileSync(join(folder, name), text);
const files = () =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

async function open(faults = {}) {
  const { documents, shelf } = shellStorage(folder);
  const failing = Object.entries(documents).map(([name, method]) => [
    name,
    (...values) => (faults[name] ? Promise.reject(new Error(faults[name])) : method(...values)),
  ]);
  const store = await start({ documents: Object.fromEntries(failing), shelf });
  const rename = async (name) => {
    store.update((profile) => (profile.names = [name]));
    await settle();
  };
  return { store, troubles: store.troubles, rename, name: () => store.profile.value.names[0] };
}

test('a first start says nothing, and a change is there at the next', async () => {
  const first = await open();
  await first.rename('Zoé');
  const second = await open();
  expect([first.troubles, second.troubles, second.name()]).toEqual([[], [], 'Zoé']);
});

test('a profile saved again by a text editor is the same profile', async () => {
  put(
    'profile.json',
    `\uFEFF${JSON.stringify(JSON.parse(named('Zoé')), null, 2).replaceAll('\n', '\r\n')}\r\n\r\n`,
  );
  const { troubles, name } = await open();
  expect([troubles, name()]).toEqual([[], 'Zoé']);
});

test.each([
  '',
  '{}',
  'null',
  '\0\0\0',
  named('Cut').slice(0, 99),
  named('Odd').replace('"normal"', '7'),
])('damage is set aside and the previous copy restored (%#)', async (damaged) => {
  put('profile.json', damaged);
  put('profile.previous.json', named('Before'));
  const { troubles, name } = await open();
  expect([troubles, name()]).toEqual([['restored'], 'Before']);
  expect(files()).toMatchObject({
    'profile.damaged-1.json': damaged,
    'profile.json': named('Before'),
  });
});

test('with both copies damaged, both are kept and a new profile begins', async () => {
  put('profile.json', 'one');
  put('profile.previous.json', 'two');
  const { troubles, rename } = await open();
  await rename('New');
  expect(troubles).toEqual(['reset']);
  expect(Object.values(files()).sort()).toEqual(['one', 'two', named('New')]);
});

test('a profile from a newer version is never written over', async () => {
  const newer = '{"format":"hallowmaze/profile","version":99,"whatever":true}';
  put('profile.json', newer);
  const { troubles, rename, name } = await open();
  await rename('Guest');
  expect([troubles, name(), files()]).toEqual([['newer'], 'Guest', { 'profile.json': newer }]);
});

test('a profile that cannot be read is never written over', async () => {
  put('profile.json', named('Locked'));
  const { troubles, rename } = await open({ readAll: 'EACCES' });
  await rename('Guest');
  expect([troubles, files()]).toEqual([['unreadable'], { 'profile.json': named('Locked') }]);
});

test('a failed write is marked without a break, until the disk has room', async () => {
  const faults = { write: 'ENOSPC' };
  const { store, rename, name } = await open(faults);
  const marks = [];
  store.queue.hasFailed.subscribe((mark) => marks.push(mark));
  await rename('One');
  await rename('Two');
  expect([marks, name()]).toEqual([[false, true], 'Two']);
  delete faults.write;
  await rename('Two');
  await rename('Three');
  expect([marks, files()['profile.previous.json']]).toEqual([[false, true, false], named('Two')]);
});

test('damage that cannot be set aside gives way to the previous copy, and is not written over', async () => {
  put('profile.json', 'damaged');
  put('profile.previous.json', named('Before'));
  const faults = { setAside: 'EROFS' };
  const { store, troubles, rename, name } = await open(faults);
  expect([troubles, name()]).toEqual([['restored'], 'Before']);
  await rename('After');
  expect([files()['profile.json'], store.queue.stateOf()]).toEqual(['damaged', 'failed']);
  delete faults.setAside;
  await Promise.all([rename('Soon'), rename('Later')]);
  expect(files()).toMatchObject({
    'profile.damaged-1.json': 'damaged',
    'profile.json': named('Later'),
  });
  expect(Object.keys(files())).toHaveLength(3);
});

test('in a full browser the only good copy keeps its room', async () => {
  const { items, storage } = browser({ quota: 0 });
  items.set('hallowmaze.profile', '{}').set('hallowmaze.profile.previous', named('Before'));
  const before = new Map(items);
  const store = await start(storage());
  enterScore(store, 'table', entryOf('game', 10));
  await settle();
  expect([store.profile.value.names, items]).toEqual([['Before'], before]);
});

test('a previous copy never keeps the real one from being written', async () => {
  const { items, storage } = browser({ quota: named('A').length * 2 + 60 });
  const store = await start(storage());
  for (const name of ['A', 'B']) store.update((profile) => (profile.names = [name]));
  expect(items.size).toBe(2);
  store.update(({ learned }) => learned.push('x'.repeat(200)));
  await settle();
  expect([store.queue.stateOf(), [...items.keys()]]).toEqual(['saved', ['hallowmaze.profile']]);
});

test('a night that its mode does not have becomes the nearest that it has', async () => {
  const progress = {
    arcade: { lastNight: 14, furthestNight: 99 },
    rooftops: { lastNight: 0, furthestNight: 2 },
  };
  put('profile.json', JSON.stringify({ ...JSON.parse(named('A')), version: 2, progress }));
  const profile = (await open()).store.profile.value;
  expect(Object.keys(progress).map((mode) => reachIn(profile, { mode }))).toEqual([
    { lastNight: 31, furthestNight: 31 },
    { lastNight: 1, furthestNight: 2 },
  ]);
});

test('a save writes only what changed, and damage costs only what is damaged', async () => {
  const { items, storage } = browser();
  const table = formatDocument(SCORES, { entries: [entryOf('old', 10)] });
  items.set('hallowmaze.scores-good', table).set('hallowmaze.scores-bad', 'damaged');
  items.set('hallowmaze.scores-newer', table.replace('"version":1', '"version":9'));
  const store = await start(storage());
  enterScore(store, 'good', entryOf('new', 20));
  await settle();
  expect([store.troubles, items.size]).toEqual([[], 4]);

  for (const name of ['bad', 'newer']) enterScore(store, name, entryOf('new', 20));
  await settle();
  expect(store.troubles).toEqual(['partReset', 'partLocked']);
  expect(items.get('hallowmaze.scores-bad.damaged-1')).toBe('damaged');
  expect(items.get('hallowmaze.scores-newer')).toContain('"version":9');
  expect(['good', 'bad', 'newer'].map((name) => store.stateOf(SCORES, name))).toEqual([
    'saved',
    'saved',
    'failed',
  ]);
});

test('a top ten keeps one line for each game, best first', async () => {
  const { store } = await open();
  const enter = (id, score) => enterScore(store, 'table', entryOf(id, score));
  for (let i = 1; i <= 11; i++) enter(`game-${i}`, i * 100);
  enter('game-2', 1100);
  expect(
    tableOf(store, 'table')
      .map(({ id }) => id.slice(5))
      .join(),
  ).toBe('11,2,10,9,8,7,6,5,4,3');
});
