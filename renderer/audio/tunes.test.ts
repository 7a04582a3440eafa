import { expect, test } from 'vitest';
import { LAYERS } from './layers';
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
    phrases: { long: ['C4', 'D4'], short: ['E4'], steps: ['2'], three: ['x | x | x'] },
    harmonies: { cadence: 'D | Gm' },
    sections,
  };
}

test('sections follow one another, and a cue can transpose its phrase', () => {
  const { bars } = arrange(tuneWith({ lead: 'long', low: 'long -12' }, { lead: 'short +1' }));
  const pitches = bars.map(({ lines }) => lines.map(({ notes }) => notes[0]!.pitch));
  expect(pitches).toEqual([[60, 48], [62, 50], [65]]);
});

test('a part that plays throughout loops its phrase, and follows the harmony', () => {
  const file = {
    ...tuneWith({ harmony: 'cadence', lead: 'long' }),
    throughout: { low: 'steps +12' },
  };
  expect(arrange(file).bars.map(({ lines }) => lines[0]!.notes[0]!.pitch)).toEqual([69, 70]);
  expect(() => arrange({ ...file, throughout: { low: 'three' } })).toThrow('differ in length');
});

test.each<[Record<string, string>, string]>([
  [{ lead: 'long', low: 'short' }, 'section 1 differ in length'],
  [{ harmony: 'cadence', lead: 'short' }, 'section 1 differ in length'],
  [{ harmony: 'missing', lead: 'long' }, 'no harmony'],
  [{ lead: 'steps' }, 'no chord'],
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
  for (const { lines } of bars) {
    const layers = lines.filter(({ notes }) => notes.length > 0).map(({ part }) => part.layer);
    expect(new Set(layers)).toEqual(new Set(LAYERS));
  }
});
