import { describe, expect, test } from 'vitest';
import {
  EVERY_LAYER,
  G_MINOR,
  mixOf,
  notesIn,
  renderBars,
  shareOn,
  together,
} from '../../tests/support/listening';
import { renderBar } from './bar';
import { countTakes, EFFECT_NAMES, type EffectName, renderTake, takeForStep } from './effects';
import { LIMITER_RANGE, limiterCurve } from './limiter';
import { pitchToHz } from './notation';
import { loudnessDb } from './synth/loudness';
import { addInto } from './synth/mixdown';
import { peakOf, SAMPLE_RATE, samplesIn, type Signal, type Stereo, TAU } from './synth/signal';
import { LAYERED_TUNES, loadTune, TUNE_NAMES, type TuneName } from './tunes';
import { LONG } from '../../tests/support/long';

const INAUDIBLE = 0.002;
/** Whole tunes would take most of a minute to render. */
const EXCERPT_BARS = 6;

const recorded = new Map<EffectName, Stereo[]>();

function takesOf(name: EffectName): Stereo[] {
  const takes =
    recorded.get(name) ??
    Array.from({ length: countTakes(name) }, (_, take) => renderTake(name, take));
  recorded.set(name, takes);
  return takes;
}

const firstTake = (name: EffectName) => takesOf(name)[0]!;
const bandIn = (bar) => mixOf([bar], { count: 0, overlays: [] });
const takeAt = (name: EffectName, step: number) => takesOf(name)[takeForStep(name, step)]!;

/** The end of a tune, where it is fullest, and round into its first bar: all layers, at full speed. */
function renderFinale(name: TuneName): Stereo {
  const bars = renderBars(loadTune(name), 1 - EXCERPT_BARS, EXCERPT_BARS, 1);
  for (const { sound } of bars.flatMap(({ stems }) => stems)) expectNoClicks(sound);
  return mixOf(bars, EVERY_LAYER);
}

function expectNoClicks(sound: Stereo): void {
  for (const channel of sound) {
    expect(Math.abs(channel[0]!)).toBeLessThan(INAUDIBLE);
    expect(peakOf(channel.slice(-samplesIn(0.001)))).toBeLessThan(INAUDIBLE);
  }
}

function expectClean(sound: Stereo): void {
  expectNoClicks(sound);
  for (const channel of sound) {
    // One NaN anywhere makes the peak NaN, which fails both bounds.
    const peak = peakOf(channel);
    expect(peak).toBeGreaterThan(0.05);
    expect(peak).toBeLessThan(0.9);
    const offset = channel.reduce((sum, sample) => sum + sample) / channel.length;
    expect(Math.abs(offset)).toBeLessThan(0.0005);
  }
}

/** Until it has fallen 30 dB from its peak for good. */
function audibleSeconds([left]: Stereo): number {
  const floor = peakOf(left) / 32;
  return left.findLastIndex((sample) => Math.abs(sample) > floor) / SAMPLE_RATE;
}

function strengthAt(signal: Signal, hz: number): number {
  const correlate = (wave: (angle: number) => number) =>
    signal.reduce((sum, sample, i) => sum + sample * wave((TAU * hz * i) / SAMPLE_RATE), 0);
  return Math.hypot(correlate(Math.sin), correlate(Math.cos));
}

describe('effects', () => {
  test.each(EFFECT_NAMES)('%s is audible and clean', (name) => {
    takesOf(name).forEach(expectClean);
  });

  test('a sweet is far quieter than a big event', () => {
    for (const name of ['pumpkin', 'bite', 'death', 'night-cleared'] as const) {
      expect(loudnessDb(firstTake('sweet'))).toBeLessThan(loudnessDb(firstTake(name)) - 9);
    }
  });

  test.each([
    ['sweet', 0.3],
    ['ready', 1.6],
    ['death', 1.5],
    ['night-cleared', 2.4],
  ] as const)('%s is over within %f seconds', (name, seconds) => {
    expect(audibleSeconds(firstTake(name))).toBeLessThan(seconds);
  });

  test('sweets walk round their pattern, while bites stay at the top of theirs', () => {
    expect([7, 8, 9].map((step) => takeForStep('sweet', step))).toEqual([7, 0, 1]);
    expect([2, 3, 9].map((step) => takeForStep('bite', step))).toEqual([2, 3, 3]);
    expect(takeForStep('pumpkin', 5)).toBe(0);
  });

  test('a big save is the loudest effect of all', () => {
    const others = EFFECT_NAMES.filter((name) => name !== 'save-big');
    const loudest = Math.max(...others.map((name) => loudnessDb(firstTake(name))));
    expect(loudnessDb(firstTake('save-big'))).toBeGreaterThan(loudest + 2);
  });
});

describe('jingles that are heard over a tune', () => {
  const JINGLES: EffectName[] = [
    'ring',
    'ring-double',
    'ring-great',
    'chain-paid',
    'wisp-saved',
    'multiplier-up',
    'surge',
    'save-small',
    'save-big',
    'pumpkin',
    'gate-opened',
    'shrine-lit',
    'captives-freed',
    'all-sweets',
    'restock',
    'tempo-rises',
    'moon-moves',
    'scarecrow-planted',
    'sugar-rush',
    'shield-raised',
    'spell',
    'chain-held',
    'cards-asleep',
    'bought',
    'raid-repelled',
    'ember-gathered',
  ];

  test.each(JINGLES)('%s is in G minor at every step', (name) => {
    for (const [left] of takesOf(name)) expect(shareOn(G_MINOR, left)).toBeGreaterThan(0.85);
  });

  /** How strong each note is in each sixteenth of a second, octaves and loudness aside. */
  function printOf([left]: Stereo): number[] {
    const floor = peakOf(left) / 16;
    const onset = left.findIndex((sample) => Math.abs(sample) > floor);
    const length = samplesIn(1 / 16);
    const print = Array.from({ length: 12 }, (_, index) => {
      const slice = left.slice(onset + index * length, onset + (index + 1) * length);
      const energy = slice.reduce((sum, sample) => sum + sample ** 2, 0);
      return notesIn(slice).map((share) => Math.sqrt(share * energy) || 0);
    }).flat();
    const size = Math.hypot(...print);
    return print.map((strength) => strength / size);
  }

  test('no two play the same notes in the same time, and none a menu’s', () => {
    const names = [...JINGLES, 'medal', 'pause', 'go', 'menu-confirm', 'extra-life', 'bat-eaten'];
    const prints = names.map((name) => printOf(firstTake(name)));
    for (const [a, print] of prints.entries())
      for (const [b, other] of prints.slice(0, a).entries()) {
        const likeness = print.reduce((sum, strength, i) => sum + strength * other[i], 0);
        expect.soft(likeness, `${names[a]} and ${names[b]}`).toBeLessThan(0.88);
      }
  });
});

describe('runs of wisps', () => {
  const STEPS = Array.from({ length: 41 }, (_, step) => step);
  const PITCHES = Array.from({ length: 64 }, (_, index) => 50 + index);

  /** The strongest pitch of each step, just after its attack. */
  function pitchesOf(name: EffectName): number[] {
    const pitches = takesOf(name).map(([left]) => {
      const note = left.subarray(samplesIn(0.05), samplesIn(0.1));
      const strengths = PITCHES.map((pitch) => strengthAt(note, pitchToHz(pitch)));
      return PITCHES[strengths.indexOf(Math.max(...strengths))]!;
    });
    return STEPS.map((step) => pitches[takeForStep(name, step)]!);
  }

  test.each(['wisp-woke', 'wisp-saved', 'wisp-regained'] as const)(
    '%s goes up its scale at every step, and is never shrill',
    (name) => {
      const pitches = pitchesOf(name);
      for (const step of STEPS.slice(1)) {
        // Octaves aside: the top of the run folds back on itself.
        expect([2, 3]).toContain((pitches[step]! - pitches[step - 1]! + 12) % 12);
      }
      expect(pitchToHz(Math.max(...pitches))).toBeLessThan(3300);
    },
  );

  test('the first twenty saved really rise', () => {
    const twenty = pitchesOf('wisp-saved').slice(0, 20);
    expect(twenty).toEqual(twenty.toSorted((a, b) => a - b));
  });

  test('forty saved in a row pile up cleanly, and leave room for the big save', () => {
    const run = together(
      STEPS.map((step) => ({ sound: takeAt('wisp-saved', step), atSeconds: (4 * step) / 60 })),
    );
    expectClean(run);
    expect(loudnessDb(run)).toBeLessThan(loudnessDb(firstTake('save-big')) - 3);
  });
});

describe('tunes', () => {
  test.each(TUNE_NAMES)('%s ends cleanly, and under a big event', LONG, (name) => {
    const sound = renderFinale(name);
    expectClean(sound);
    expect(loudnessDb(sound)).toBeLessThan(loudnessDb(firstTake('bite')) - 3);
  });

  test.each(LAYERED_TUNES)('each layer of %s can be heard, and none drowns the first', (name) => {
    const { stems } = renderBar(loadTune(name), 0, 0);
    const [first, ...added] = stems
      .filter(({ layer }) => typeof layer === 'number')
      .toSorted((a, b) => a.layer - b.layer)
      .map(({ sound }) => loudnessDb(sound));
    for (const loudness of added) {
      expect(loudness).toBeGreaterThan(first! - 10);
      expect(loudness).toBeLessThan(first!);
    }
  });

  test.each(['mountain-king', 'danse'] as const)('%s quickens with urgency', (name) => {
    const secondsAt = (urgency: number) => renderBar(loadTune(name), 0, urgency).seconds;
    expect(secondsAt(0.5)).toBeLessThan(secondsAt(0) * 0.9);
    expect(secondsAt(1)).toBeLessThan(secondsAt(0.5) * 0.9);
  });

  test.each([0, 1])('the Mountain King opens on G at urgency %d', (urgency) => {
    const opening = bandIn(renderBar(loadTune('mountain-king'), 0, urgency))[0].slice(
      0,
      samplesIn(0.15),
    );
    const [flat, g, sharp] = [54, 55, 56].map((pitch) => strengthAt(opening, pitchToHz(pitch)));
    expect(g).toBeGreaterThan(2 * Math.max(flat!, sharp!));
  });
});

describe('the limiter', () => {
  const curve = limiterCurve();

  /** What the mixer's wave shaper does with a sample. */
  function limit(sample: number): number {
    const input = Math.min(1, Math.max(-1, sample / LIMITER_RANGE));
    return curve[Math.round(((input + 1) / 2) * (curve.length - 1))]!;
  }

  test('holds every effect at once, on top of the music, under full scale', () => {
    const pile = new Float32Array(samplesIn(6));
    const finale = loadTune('mountain-king');
    const music = bandIn(renderBar(finale, finale.bars.length - 8, 1));
    for (const [left, right] of [music, ...EFFECT_NAMES.flatMap(takesOf)]) {
      // Panning hard to one side puts both channels in one speaker.
      addInto(pile, left, 0, 1);
      addInto(pile, right, 0, 1);
    }
    expect(peakOf(pile)).toBeGreaterThan(1);
    expect(peakOf(pile.map(limit))).toBeLessThan(1);
  });

  test('leaves ordinary levels alone', () => {
    for (const sample of [-0.625, 0, 0.25]) expect(limit(sample)).toBe(sample);
  });
});
