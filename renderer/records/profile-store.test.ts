import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { profileHandlers } from '../../electron/profile-handlers';
import { formatProfile, newProfile } from './profile';
import { openProfile } from './profile-store';
import { enterScore, tableOf } from './scores';

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'hallowmaze-'))));
afterEach(() => rmSync(folder, { recursive: true, force: true }));

const named = (lastName) => formatProfile({ ...newProfile(), lastName });
const put = (name, text) => writeFileSync(join(folder, name), text);
const files = () =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

async function open(faults = {}) {
  const handlers = profileHandlers(folder);
  const call = (name) => async (argument) => {
    if (faults[name]) throw new Error(faults[name]);
    return handlers[name](argument);
  };
  const troubles = [];
  const storage = {
    read: call('read'),
    write: call('write'),
    setAside: call('setAside'),
    onChangedElsewhere() {},
  };
  const store = await openProfile(storage, (trouble) => troubles.push(trouble));
  const rename = async (name) => {
    store.update((profile) => (profile.lastName = name));
    await new Promise(setImmediate);
  };
  return { troubles, rename, name: () => store.profile.value.lastName };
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
  const { troubles, rename } = await open({ read: 'EACCES' });
  await rename('Guest');
  expect([troubles, files()]).toEqual([['unreadable'], { 'profile.json': named('Locked') }]);
});

test('a failed write is told once, and made good when the disk has room', async () => {
  const faults = { write: 'ENOSPC' };
  const { troubles, rename, name } = await open(faults);
  await rename('One');
  await rename('Two');
  expect([troubles, name()]).toEqual([['unsaved'], 'Two']);
  delete faults.write;
  await rename('Two');
  expect(files()['profile.json']).toBe(named('Two'));
});

test('a top ten keeps one line for each game, best first', () => {
  const profile = newProfile();
  const enter = (id, score) => enterScore(profile, 'table', { id, score });
  for (let i = 1; i <= 11; i++) enter(`game ${i}`, i * 100);
  enter('game 2', 1100);
  expect(
    tableOf(profile, 'table')
      .map(({ id }) => id.slice(5))
      .join(),
  ).toBe('11,2,10,9,8,7,6,5,4,3');
});
