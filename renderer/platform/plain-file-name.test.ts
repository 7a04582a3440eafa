import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainFileName } from './plain-file-name';

test.each([
  ['Fête noire 🎃', 'Fête noire 🎃'],
  ['../x', 'x'],
  ['a/../..\\x', 'a_.._.._x'],
  ['<img src=x>', 'img src=x_'],
  ['CON', 'CON_'],
  ['-nul.old', 'nul_.old'],
  ['photo\u202Egpj', 'photo_gpj'],
  ['', 'hallowmaze'],
  ['...', 'hallowmaze'],
  ['o'.repeat(5000), 'o'.repeat(48)],
  [`${'o'.repeat(45)}👩‍👩‍👧`, 'o'.repeat(45)],
  [`${'o'.repeat(47)}🇫🇷`, 'o'.repeat(47)],
  [`x${'\u0301'.repeat(99)}`, 'hallowmaze'],
])('title %# is saved under a plain name', (title, stem) => {
  expect(plainFileName(`${title}.hmaze`)).toBe(`${stem}.hmaze`);
});

test('any title gives a short, visible name that keeps its extension and names no folder', () => {
  const titles = fc.oneof(fc.string(), fc.string({ unit: 'binary', maxLength: 300, size: 'max' }));
  fc.assert(
    fc.property(titles, (title) => {
      const name = plainFileName(`${title}.hreplay`);
      expect(name).toMatch(/^(?![.-])[^<>:"/\\|?*\p{Control}]+\.hreplay$/u);
      expect(Buffer.byteLength(name)).toBeLessThan(240);
    }),
  );
});
