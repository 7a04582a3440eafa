/** Ears for tests: the music mixed as the game mixes it, and which notes a sound is made of. */
import { type RenderedBar, renderBar } from '../../renderer/audio/bar';
import { type EffectName, renderTake, takeForStep } from '../../renderer/audio/effects';
import { gainOf, OVERLAYS, type Scoring, TOP_LAYER } from '../../renderer/audio/layers';
import { addInto } from '../../renderer/audio/synth/mixdown';
import {
  SAMPLE_RATE,
  samplesIn,
  type Signal,
  type Stereo,
  TAU,
} from '../../renderer/audio/synth/signal';
import type { Tune } from '../../renderer/audio/tunes';

export const EVERY_LAYER: Scoring = { count: TOP_LAYER, overlays: OVERLAYS };
/** In semitones above C. */
export const G_MINOR = [7, 9, 10, 0, 2, 3, 5];

export interface Placed {
  sound: Stereo;
  atSeconds: number;
  gain?: number;
}

export function together(sounds: readonly Placed[]): Stereo {
  const ends = sounds.map(({ sound, atSeconds }) => samplesIn(atSeconds) + sound[0].length);
  const length = Math.max(...ends);
  const whole = [new Float32Array(length), new Float32Array(length)] as const;
  for (const { sound, atSeconds, gain = 1 } of sounds)
    sound.forEach((channel, side) => addInto(whole[side]!, channel, samplesIn(atSeconds), gain));
  return whole;
}

/** `count` of them from `first`, which may be counted back from the end. */
export function renderBars(
  tune: Tune,
  first: number,
  count: number,
  urgency: number,
): RenderedBar[] {
  const { length } = tune.bars;
  return Array.from({ length: count }, (_, bar) =>
    renderBar(tune, (length + first + bar) % length, urgency),
  );
}

export function mixOf(bars: readonly RenderedBar[], scoring: Scoring): Stereo {
  return together(
    bars.flatMap(({ stems, seconds }, bar) =>
      stems.map(({ layer, sound }) => ({
        sound,
        atSeconds: bar * seconds,
        gain: gainOf(layer, scoring),
      })),
    ),
  );
}

/** A great ring that bites two ghosts, closed on the very pumpkin that saves a line of thirty. */
export function renderBusiestMoment(): Stereo {
  const cue = (effect: EffectName, atSeconds: number, step = 0): Placed => ({
    sound: renderTake(effect, takeForStep(effect, step)),
    atSeconds,
  });
  return together([
    ...(['ring-great', 'pumpkin', 'chain-paid', 'surge', 'bite'] as const).map((it) => cue(it, 0)),
    cue('bite', 0.3, 1),
    ...Array.from({ length: 30 }, (_, nth) => cue('wisp-saved', nth / 20, nth)),
    // Sooner than a line so long can pour, so that the two largest sounds are at their height together.
    cue('save-big', 0.3),
  ]);
}

/** Over all of it, in decibels below full scale. */
export function meanDb(sound: Stereo, seconds: number): number {
  const energyOf = (channel: Signal) => channel.reduce((sum, sample) => sum + sample ** 2, 0);
  return 10 * Math.log10((energyOf(sound[0]) + energyOf(sound[1])) / (2 * samplesIn(seconds)));
}

/** Below it, thumps have no note; above it, there are only overtones and hiss. */
const PITCHED_HZ = { from: 180, to: 3000 };

/** The share of a signal's pitched power that each of the twelve notes has, from C. */
export function notesIn(signal: Signal): number[] {
  const powers = spectrumOf(signal);
  const hzPerBin = SAMPLE_RATE / (2 * powers.length);
  const notes = Array<number>(12).fill(0);
  for (let bin = Math.ceil(PITCHED_HZ.from / hzPerBin); bin * hzPerBin < PITCHED_HZ.to; bin++)
    notes[Math.round(69 + 12 * Math.log2((bin * hzPerBin) / 440)) % 12]! += powers[bin]!;
  const total = notes.reduce((sum, power) => sum + power);
  return notes.map((power) => power / total);
}

export function shareOn(tones: readonly number[], signal: Signal): number {
  const notes = notesIn(signal);
  return tones.reduce((sum, tone) => sum + notes[tone]!, 0);
}

/** For each overlay under each chord of a whole tune: how much of its sound is that chord's notes. */
export function chordShares(
  tune: Tune,
  bars: readonly RenderedBar[],
): { where: string; share: number }[] {
  return bars.flatMap(({ stems, seconds }, bar) =>
    stems
      .filter(({ layer }) => typeof layer === 'string')
      .flatMap(({ layer, sound: [left] }) =>
        tune.bars[bar]!.chords.map(({ tones, start, length }) => ({
          where: `${layer}, bar ${bar + 1}`,
          share: shareOn(
            tones,
            left.slice(samplesIn(start * seconds), samplesIn((start + length) * seconds)),
          ),
        })),
      ),
  );
}

/** Power by frequency, by a radix-2 Fourier transform. */
function spectrumOf(signal: Signal): Float64Array {
  const bits = Math.max(14, Math.ceil(Math.log2(signal.length)));
  const size = 2 ** bits;
  const [real, imaginary] = [new Float64Array(size), new Float64Array(size)];
  for (let i = 0, reversed = 0; i < signal.length; i++) {
    real[reversed] = signal[i]!;
    let bit = size >> 1;
    for (; reversed & bit; bit >>= 1) reversed ^= bit;
    reversed |= bit;
  }
  for (let half = 1; half < size; half *= 2)
    for (let k = 0; k < half; k++) {
      const angle = (-TAU * k) / (2 * half);
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      for (let even = k, odd = k + half; even < size; even += 2 * half, odd += 2 * half) {
        const x = real[odd]! * cos - imaginary[odd]! * sin;
        const y = real[odd]! * sin + imaginary[odd]! * cos;
        real[odd] = real[even]! - x;
        imaginary[odd] = imaginary[even]! - y;
        real[even]! += x;
        imaginary[even]! += y;
      }
    }
  return real.subarray(0, size / 2).map((x, bin) => x ** 2 + imaginary[bin]! ** 2);
}
