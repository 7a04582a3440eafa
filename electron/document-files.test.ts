import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../tests/shell/scratch-folder';
import { documentFiles } from './document-files';
import { shelfFiles } from './shelf-files';

test('a first run has no profile, and can save one before its folder exists', () => {
  const files = documentFiles(join(scratchFolder(), 'Hallowmaze'));
  expect(files.readAll()).toEqual({ profile: { current: null, previous: null } });
  files.write('profile', 'Zoé 🎃');
  expect(files.readAll()).toEqual({ profile: { current: 'Zoé 🎃', previous: null } });
});

test('what a write replaces becomes the previous copy', () => {
  const folder = scratchFolder();
  for (const text of ['one', 'two', 'three']) documentFiles(folder).write('profile', text);
  expect(documentFiles(folder).readAll().profile).toEqual({ current: 'three', previous: 'two' });
  expect(readdirSync(folder).sort()).toEqual(['profile.json', 'profile.previous.json']);
});

test('a previous copy that can be neither read nor written is in nobody’s way', () => {
  const files = documentFiles(
    scratchFolder({ 'profile.json': 'old', 'profile.previous.json/is-a-folder': '' }),
  );
  files.write('profile', 'new');
  expect(files.readAll().profile).toEqual({ current: 'new', previous: null });
});

test('a document is removed with its previous copy', () => {
  const files = documentFiles(scratchFolder());
  for (const name of ['own-a', 'own-a', 'own-b']) files.write(name, name);
  files.remove('own-a');
  expect(Object.keys(files.readAll())).toEqual(['profile', 'own-b']);
});

test('a damaged profile, once set aside, does not push out the good previous copy', () => {
  const files = documentFiles(
    scratchFolder({ 'profile.json': 'damaged', 'profile.previous.json': 'good' }),
  );
  files.setAside('profile', 'current');
  files.write('profile', 'new');
  expect(files.readAll().profile).toEqual({ current: 'new', previous: 'good' });
});

test('every copy that is set aside is kept', () => {
  const folder = scratchFolder({ 'profile.json': 'first', 'profile.previous.json': 'second' });
  const files = documentFiles(folder);
  for (const copy of ['current', 'previous', 'current'] as const) files.setAside('profile', copy);

  const kept = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  expect(kept.sort()).toEqual(['first', 'second']);
  expect(files.readAll().profile).toEqual({ current: null, previous: null });
});

test('a profile that exists but cannot be read says so, and is not a first run', () => {
  const files = documentFiles(scratchFolder({ 'profile.json/is-a-folder': '' }));
  expect(files.readAll().profile).toBe('unreadable');
  expect(() => files.write('profile', 'new')).toThrow('EISDIR');
});

test('a start sweeps up after killed writes, the first release’s too, and touches nothing else', () => {
  const kept = ['Chromium.123', 'profile.damaged-1.json', 'profile.json'];
  const stumps = [
    'profile.json.1234567',
    'saves/own-a.json.tmp-1234567890abcdef',
    'shelf/item-a.99',
  ];
  const folder = scratchFolder(Object.fromEntries([...kept, ...stumps].map((file) => [file, ''])));
  documentFiles(folder);
  shelfFiles(join(folder, 'shelf'));
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual([...kept, 'saves', 'shelf']);
});
