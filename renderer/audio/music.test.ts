/** Nobody here can listen, so the music is measured: its balance, its key, and what it costs. */
import { describe, expect, test } from 'vitest';
import {
  chordShares,
  EVERY_LAYER,
  G_MINOR,
  meanDb,
  mixOf,
  notesIn,
  renderBars,
  together,
} from '../../tests/support/listening';
import { LONG } from '../../tests/support/long';
import { renderBar } from './bar';
import { OVERLAYS, TOP_LAYER, type TuneLayer } from './layers';
import { loudnessDb } from './synth/loudness';
import { peakOf } from './synth/signal';
import { loadTune, MAZE_TUNES, TUNE_NAMES } from './tunes';

const UNPITCHED = ['drum', 'tom', 'snare', 'shaker', 'cymbal', 'tambourine', 'bones'];
const isOverlay = (layer: TuneLayer) => OVERLAYS.some((it) => it === layer);

test('an overlay has the same instruments in every tune, and nothing else has them', () => {
  const layersOf = new Map<string, Set<TuneLayer>>();
  for (const { bars } of TUNE_NAMES.map(loadTune))
    for (const { part } of bars.flatMap(({ lines }) => lines))
      layersOf.set(part.instrument, (layersOf.get(part.instrument) ?? new Set()).add(part.layer));
  const own = [...layersOf].filter(([, layers]) => [...layers].some(isOverlay));
  expect(Object.fromEntries(own.map(([name, layers]) => [name, [...layers].join()]))).toEqual({
    hum: 'line',
    handbell: 'chain',
    calliope: 'fright',
    hoof: 'fright',
    tambourine: 'fright',
  });
});

describe.each(MAZE_TUNES)('%s', (name) => {
  const tune = loadTune(name);

  test('has a fright that can come in on any beat', () => {
    for (const { lines } of tune.bars) {
      const notes = lines.flatMap((line) => (line.part.layer === 'fright' ? line.notes : []));
      const beats = notes.map(({ start }) => Math.fround(start * tune.beatsPerBar));
      expect(new Set(beats.filter(Number.isInteger)).size).toBe(tune.beatsPerBar);
    }
  });

  test('plays the chords that it names, in every bar', () => {
    for (const [bar, { lines, chords }] of tune.bars.entries()) {
      let [inChord, all] = [0, 0];
      for (const { part, notes } of lines) {
        if (part.layer !== 0 || UNPITCHED.includes(part.instrument)) continue;
        for (const { pitch, start, length } of notes) {
          all += length;
          if (chords.findLast((it) => it.start <= start).tones.includes(pitch % 12))
            inChord += length;
        }
      }
      // Grieg slides chords over a bass that stays put, and Saint-Saëns's fiddle is tuned wrong.
      const least = name === 'mountain-king' || name === 'danse' ? 0.55 : 0.75;
      expect(inChord / all, `bar ${bar + 1}`).toBeGreaterThanOrEqual(least - 1e-9);
    }
  });

  test('has a fright as loud as the band, and lesser overlays that can be heard', () => {
    const bars = renderBars(tune, 8, 2, 0.5);
    const seconds = 2 * bars[0].seconds;
    const band = meanDb(mixOf(bars, { count: 0, overlays: [] }), seconds);
    for (const { layer } of bars[0].stems.filter((it) => isOverlay(it.layer))) {
      const alone = bars.map((bar, index) => ({
        sound: bar.stems.find((it) => it.layer === layer).sound,
        atSeconds: index * bar.seconds,
      }));
      const over = meanDb(together(alone), seconds) - band;
      expect(over, `${layer}`).toBeGreaterThan(layer === 'fright' ? -4 : -9);
      expect(over, `${layer}`).toBeLessThan(layer === 'fright' ? 2 : -3);
    }
  });

  test('is in G minor, never clips, and has overlays that sound each bar’s chord', LONG, () => {
    const bars = renderBars(tune, 0, tune.bars.length, 1);
    for (const { where, share } of chordShares(tune, bars))
      expect(share, where).toBeGreaterThan(0.7);

    const whole = mixOf(bars, EVERY_LAYER);
    expect(Math.max(...whole.map(peakOf))).toBeLessThan(0.55);
    const unfrightened = mixOf(bars, { count: TOP_LAYER, overlays: ['line', 'chain'] });
    for (const mix of [whole, unfrightened]) expect(loudnessDb(mix)).toBeLessThan(-19);

    const notes = notesIn(whole[0]);
    // Grieg answers his theme in D major.
    const least = name === 'mountain-king' ? 0.7 : 0.75;
    expect(G_MINOR.reduce((sum, tone) => sum + notes[tone], 0)).toBeGreaterThan(least);
    const [bFlat, b] = notes.slice(10);
    expect(bFlat).toBeGreaterThan(3 * b);
  });

  test('is made several times faster than it is played', LONG, () => {
    renderBar(tune, 0, 1);
    const before = process.cpuUsage();
    const bars = renderBars(tune, -8, 8, 1);
    const { user, system } = process.cpuUsage(before);
    expect((user + system) / 1e6).toBeLessThan((8 * bars[0].seconds) / 4);
  });
});
