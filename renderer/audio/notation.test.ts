import { expect, test } from 'vitest';
import { parseBar, parsePhrase, pitchToHz } from './notation';

test('symbols share their bar equally, and a dash holds a note', () => {
  expect(parseBar('C4 - . Bb3')).toEqual([
    { pitch: 60, start: 0, length: 0.5 },
    { pitch: 58, start: 0.75, length: 0.25 },
  ]);
});

test('a chord is several notes at once', () => {
  expect(parseBar('D4+F#4')).toEqual([
    { pitch: 62, start: 0, length: 1 },
    { pitch: 66, start: 0, length: 1 },
  ]);
});

test('a percent sign repeats the bar before', () => {
  expect(parsePhrase('G4 A4 | %')).toEqual(parsePhrase('G4 A4 | G4 A4'));
});

test('notes are at concert pitch', () => {
  expect(parseBar('A4 A5').map((note) => pitchToHz(note.pitch))).toEqual([440, 880]);
});

test.each([
  ['G4 H4', '"H4" is not a note'],
  ['G4 | - A4', 'no note to hold'],
  ['% | G4', 'no bar to repeat'],
])('"%s" is refused', (text, message) => {
  expect(() => parsePhrase(text)).toThrow(message);
});
