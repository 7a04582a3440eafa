import { expect, test } from 'vitest';
import { parseHarmony, voice } from './harmony';
import { parseBar, parsePhrase } from './notation';

const over = (chords: string, steps: string) =>
  parsePhrase(steps)[0].map((step) => voice(step, parseHarmony(chords)[0]));
const pitches = (notes) => notes.map(({ pitch }) => pitch);

test.each([
  ['Gm', '1 2 3 4 r R', 'G3 Bb3 D4 G4 G2 G3'],
  ['Eb', '1 2 3 r', 'G3 Bb3 Eb4 Eb2'],
  ['D7', '1 2 3 4 5', 'F#3 A3 C4 D4 F#4'],
  ['Cm F', '1 3 1 3', 'G3 Eb4 F3 C4'],
  ['Gm Cm Dm', '2 2 2 2 2 2', 'Bb3 Bb3 C4 C4 A3 A3'],
])('over %s, the steps %s are %s', (chords, steps, notes) => {
  expect(pitches(over(chords, steps))).toEqual(pitches(parseBar(notes)));
});

test('a step is not held into the next chord', () => {
  expect(over('A7 D', '1')[0].length).toBeCloseTo(0.5);
});

test.each(['H', 'Gsus', 'GtoString'])('"%s" is not a chord', (name) => {
  expect(() => parseHarmony(name)).toThrow('is not a chord');
});
