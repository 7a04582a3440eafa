import { expect, test } from 'vitest';
import { arrange, type TuneFile } from './tunes';

function tuneWith(...sections: TuneFile['sections']): TuneFile {
  return {
    beatsPerBar: 2,
    beatsPerMinute: { calm: 100, urgent: 150 },
    resumes: false,
    reverb: 0,
    parts: {
      lead: { instrument: 'organ', level: 1, pan: 0 },
      low: { instrument: 'bass', level: 1, pan: 0 },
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
])('the section %j is refused', (section, message) => {
  expect(() => arrange(tuneWith(section))).toThrow(message);
});
