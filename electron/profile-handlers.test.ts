import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../tests/shell/scratch-folder';
import { MAX_PROFILE_CHARACTERS, profileHandlers } from './profile-handlers';

test('a first run has no profile, and can save one before its folder exists', () => {
  const profile = profileHandlers(join(scratchFolder(), 'Hallowmaze'));
  expect(profile.read()).toEqual({ current: null, previous: null });
  profile.write('Zoé 🎃');
  expect(profile.read()).toEqual({ current: 'Zoé 🎃', previous: null });
});

test('what a write replaces becomes the previous copy', () => {
  const folder = scratchFolder();
  for (const text of ['one', 'two', 'three']) profileHandlers(folder).write(text);
  expect(profileHandlers(folder).read()).toEqual({ current: 'three', previous: 'two' });
  expect(readdirSync(folder).sort()).toEqual(['profile.json', 'profile.previous.json']);
});

test('a damaged profile, once set aside, does not push out the good previous copy', () => {
  const folder = scratchFolder({ 'profile.json': 'damaged', 'profile.previous.json': 'good' });
  const profile = profileHandlers(folder);
  profile.setAside('current');
  profile.write('new');
  expect(profile.read()).toEqual({ current: 'new', previous: 'good' });
});

test('every copy that is set aside is kept', () => {
  const folder = scratchFolder({ 'profile.json': 'first', 'profile.previous.json': 'second' });
  const profile = profileHandlers(folder);
  for (const copy of ['current', 'previous', 'current']) profile.setAside(copy);

  const kept = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  expect(kept.sort()).toEqual(['first', 'second']);
  expect(profile.read()).toEqual({ current: null, previous: null });
});

test('a profile that exists but cannot be read is an error, not a first run', () => {
  const profile = profileHandlers(scratchFolder({ 'profile.json/is-a-folder': '' }));
  expect(() => profile.read()).toThrow('EISDIR');
  expect(() => profile.write('new')).toThrow('EISDIR');
});

test('arguments of the wrong kind are refused and touch no file', () => {
  const folder = scratchFolder();
  const profile = profileHandlers(folder);
  for (const text of [undefined, { score: 1 }, 'x'.repeat(MAX_PROFILE_CHARACTERS + 1)]) {
    expect(() => profile.write(text)).toThrow('A profile is text');
  }
  for (const copy of [undefined, 'constructor', '../profile.json']) {
    expect(() => profile.setAside(copy)).toThrow('"current" or "previous"');
  }
  expect(readdirSync(folder)).toEqual([]);
});
