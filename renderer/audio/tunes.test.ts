import { expect, test } from 'vitest';
import { arrange, LAYERED_TUNES, loadTune, type TuneFile } from './tunes';

function tuneWith(...sections: TuneFile['sections']): TuneFile {
  return {
    beatsPerBar: 2,
    beatsPerMinute: { calm: 100, urgent: 150 },
    resumes: false,
    reverb: 0,
    parts: {
      lead: { instrument: 'organ', level: 1, pan: 0 },
      low: { instrument: 'bass', level: 1, pan: 0 },
      lofty: { instrument: 'organ', level: 1, pan: 0, layer: 4 },
      novelty: { instrument: 'kazoo', level: 1, pan: 0 },
    },
    phrases: { long: ['C4', 'D4'], short: ['E4'] },
    sections,
  };
}

test('sections follow one another, and a cue can transpose its phrase', () => {
  const { bars } = arrange(tuneWith({ lead: 'long', low: 'long -12' }, { lead: 'short +1' }));
  const pitches = bars.map((bar) => bar.map(({ notes }) => notes[0]!.pitch));
  expect(pitches).toEqual([[60, 48], [62, 50], [65]]);
});

test.each<[Record<string, string>, string]>([
  [{ lead: 'long', low: 'short' }, 'section 1 differ in length'],
  [{ lead: 'missing' }, 'no phrase'],
  [{ lead: 'long up' }, 'no phrase'],
  [{ missing: 'long' }, 'no part'],
  [{ novelty: 'long' }, 'no instrument'],
  [{ lofty: 'long' }, 'no layer 4'],
])('the section %j is refused', (section, message) => {
  expect(() => arrange(tuneWith(section))).toThrow(message);
});

test.each(LAYERED_TUNES)('%s has 32 bars or more, with notes for every layer in each', (name) => {
  const { bars } = loadTune(name);
  expect(bars.length).toBeGreaterThanOrEqual(32);
  for (const bar of bars) {
    const layers = bar.filter(({ notes }) => notes.length > 0).map(({ part }) => part.layer);
    expect(new Set(layers)).toEqual(new Set([0, 1, 2, 3]));
  }
});
