import { describe, expect, test } from 'vitest';
import { renderBar } from './bar';
import { countTakes, EFFECT_NAMES, type EffectName, renderTake, takeForStep } from './effects';
import { LIMITER_RANGE, limiterCurve } from './limiter';
import { pitchToHz } from './notation';
import { loudnessDb } from './synth/loudness';
import { addInto } from './synth/mixdown';
import { peakOf, SAMPLE_RATE, samplesIn, type Signal, type Stereo, TAU } from './synth/signal';
import { loadTune, type TuneName } from './tunes';

const TUNE_NAMES: TuneName[] = ['title', 'mountain-king', 'danse', 'fright', 'victory'];
const INAUDIBLE = 0.002;

const renderTakes = (name: EffectName) =>
  Array.from({ length: countTakes(name) }, (_, take) => renderTake(name, take));
const firstTake = (name: EffectName) => renderTakes(name)[0]!;

/** Lays bars end to end with their tails overlapping, as a performance does. */
function renderTune(name: TuneName, urgency: number): Stereo {
  const tune = loadTune(name);
  const bars = tune.bars.map((_, index) => renderBar(tune, index, urgency));
  const stride = samplesIn(bars[0]!.seconds);
  const length = Math.max(
    ...bars.map((bar, index) => index * stride + bar.stems[0]!.sound[0].length),
  );
  const whole = [new Float32Array(length), new Float32Array(length)] as const;
  bars.forEach(({ stems }, index) => {
    const { sound } = stems[0]!;
    expectNoClicks(sound);
    sound.forEach((channel, side) => addInto(whole[side]!, channel, index * stride, 1));
  });
  return whole;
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
    renderTakes(name).forEach(expectClean);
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
});

describe('tunes', () => {
  test.each(TUNE_NAMES)('%s is clean at its busiest, and stays under a big event', (name) => {
    const sound = renderTune(name, 1);
    expectClean(sound);
    expect(loudnessDb(sound)).toBeLessThan(loudnessDb(firstTake('bite')) - 3);
  });

  test.each(['mountain-king', 'danse'] as const)('%s quickens with urgency', (name) => {
    const secondsAt = (urgency: number) => renderBar(loadTune(name), 0, urgency).seconds;
    expect(secondsAt(0.5)).toBeLessThan(secondsAt(0) * 0.9);
    expect(secondsAt(1)).toBeLessThan(secondsAt(0.5) * 0.9);
  });

  test.each([0, 1])('the Mountain King opens on G at urgency %d', (urgency) => {
    const opening = renderBar(loadTune('mountain-king'), 0, urgency).stems[0]!.sound[0].slice(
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
    const music = renderBar(finale, finale.bars.length - 8, 1).stems[0]!.sound;
    for (const [left, right] of [music, ...EFFECT_NAMES.flatMap(renderTakes)]) {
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
