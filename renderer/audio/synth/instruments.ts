import { glide } from './glide';
import { hiss } from './noise';
import type { Signal } from './signal';
import { type Overtone, strike, stringModes } from './struck';
import { sustain, type Timbre } from './sustained';

/** Plays one note. Struck instruments ring for as long as they like. */
type Instrument = (hz: number, heldSeconds: number) => Signal;

function struck(modes: readonly Overtone[]): Instrument {
  return (hz) => strike(modes, hz);
}

function sustained(timbre: Timbre): Instrument {
  return (hz, heldSeconds) => sustain(timbre, hz, heldSeconds);
}

/** A bump in the spectrum that stays put as the pitch moves: the sound of an instrument's body. */
function resonance(hz: number, centreHz: number, widthHz: number): number {
  return 1 / (1 + ((hz - centreHz) / widthHz) ** 2);
}

/** The level of each harmonic of the organ, from the first: octaves and fifths stand out. */
const ORGAN_STOPS = [1, 0.8, 0.4, 0.5, 0.08, 0.22, 0, 0.2, 0, 0.04, 0, 0.06];

export const INSTRUMENTS = {
  pizzicato: struck(
    stringModes({ harmonics: 12, pluckedAt: 0.22, dullness: 1.4, ringSeconds: 0.6 }),
  ),
  bass: struck(stringModes({ harmonics: 14, pluckedAt: 0.17, dullness: 1.2, ringSeconds: 1 })),
  harpsichord: struck(
    stringModes({ harmonics: 18, pluckedAt: 0.09, dullness: 0.9, ringSeconds: 0.8 }),
  ),
  harp: struck(stringModes({ harmonics: 7, pluckedAt: 0.3, dullness: 1.7, ringSeconds: 1.3 })),
  banjo: struck(stringModes({ harmonics: 14, pluckedAt: 0.12, dullness: 0.8, ringSeconds: 0.5 })),
  marimba: struck([
    [1, 0.9, 0.6],
    [4, 0.25, 0.14],
    [9.9, 0.06, 0.04],
  ]),
  glockenspiel: struck([
    [1, 0.7, 1.1],
    [2.76, 0.18, 0.25],
    [5.4, 0.07, 0.09],
  ]),
  // Two modes a hair apart beat slowly, which is the shimmer of a wine glass.
  glass: struck([
    [1, 0.5, 0.9],
    [1.006, 0.25, 0.9],
    [2, 0.1, 0.5],
    [3, 0.05, 0.25],
  ]),
  xylophone: struck([
    [1, 0.9, 0.45],
    [3, 0.4, 0.16],
    [6.2, 0.22, 0.06],
    [9.7, 0.1, 0.03],
  ]),
  celesta: struck([
    [1, 0.45, 1.4],
    [1.003, 0.15, 1.2],
    [2, 0.14, 0.7],
    [4, 0.1, 0.3],
    [6.9, 0.04, 0.08],
  ]),
  // A church bell sounds a minor third above its own note, which is why it is so mournful.
  bell: struck([
    [0.5, 0.25, 2.6],
    [1, 0.4, 2.2],
    [1.19, 0.22, 1.7],
    [1.5, 0.1, 1.2],
    [2, 0.3, 1.4],
    [2.51, 0.1, 0.7],
    [3.01, 0.12, 0.6],
    [4.17, 0.08, 0.3],
  ]),
  // Tuned to its twelfth, a handbell has no such third, and so is at home in any chord.
  handbell: struck([
    [1, 0.55, 1.1],
    [1.002, 0.15, 1],
    [3, 0.35, 0.6],
    [6, 0.08, 0.2],
  ]),
  timpani: struck([
    [1, 0.7, 1],
    [1.5, 0.35, 0.7],
    [1.98, 0.22, 0.5],
    [2.44, 0.14, 0.3],
    [3.6, 0.1, 0.1],
  ]),
  bones: struck([
    [1, 0.8, 0.09],
    [1.58, 0.45, 0.05],
    [2.71, 0.3, 0.03],
  ]),
  // Half a coconut shell.
  hoof: struck([
    [1, 0.8, 0.11],
    [2.3, 0.3, 0.03],
    [4.1, 0.25, 0.015],
  ]),
  bassoon: sustained({
    harmonicLevel: (n, hz) =>
      0.25 / n ** 2 + resonance(hz, 480, 170) + resonance(hz, 1150, 170) / 3,
    attackSeconds: 0.018,
    releaseSeconds: 0.06,
    vibratoCents: 7,
    scoopCents: 25,
    detuneCents: [0],
  }),
  organ: sustained({
    harmonicLevel: (n) => ORGAN_STOPS[n - 1] ?? 0,
    attackSeconds: 0.025,
    releaseSeconds: 0.14,
    vibratoCents: 3,
    scoopCents: 0,
    detuneCents: [-3, 3],
  }),
  theremin: sustained({
    harmonicLevel: (n) => 1 / n ** 2.4,
    attackSeconds: 0.05,
    releaseSeconds: 0.14,
    vibratoCents: 38,
    scoopCents: 160,
    detuneCents: [0],
  }),
  fiddle: sustained({
    harmonicLevel: (n, hz) => (0.3 + resonance(hz, 520, 350) + resonance(hz, 2500, 600) / 2) / n,
    attackSeconds: 0.03,
    releaseSeconds: 0.1,
    vibratoCents: 18,
    scoopCents: 30,
    detuneCents: [0],
  }),
  strings: sustained({
    harmonicLevel: (n, hz) => resonance(hz, 400, 1800) / n,
    attackSeconds: 0.16,
    releaseSeconds: 0.35,
    vibratoCents: 8,
    scoopCents: 0,
    detuneCents: [-9, 1, 8],
  }),
  flute: sustained({
    harmonicLevel: (n) => 1 / n ** 2.8,
    attackSeconds: 0.035,
    releaseSeconds: 0.09,
    vibratoCents: 14,
    scoopCents: 12,
    detuneCents: [0],
  }),
  // A pipe closed at one end has hardly any even harmonics, and so sounds hollow.
  clarinet: sustained({
    harmonicLevel: (n, hz) => ((n % 2 ? 1 : 0.08) * resonance(hz, 600, 1500)) / n,
    attackSeconds: 0.025,
    releaseSeconds: 0.07,
    vibratoCents: 4,
    scoopCents: 15,
    detuneCents: [0],
  }),
  accordion: sustained({
    harmonicLevel: (n, hz) => resonance(hz, 900, 2200) / n,
    attackSeconds: 0.03,
    releaseSeconds: 0.06,
    vibratoCents: 0,
    scoopCents: 0,
    detuneCents: [-7, 7],
  }),
  brass: sustained({
    harmonicLevel: (n, hz) => resonance(hz, 700, 1000) / n ** 0.7,
    attackSeconds: 0.03,
    releaseSeconds: 0.12,
    vibratoCents: 6,
    scoopCents: 45,
    detuneCents: [0],
  }),
  // The two lowest formants of "ah".
  choir: sustained({
    harmonicLevel: (n, hz) =>
      (0.25 / n + resonance(hz, 700, 160) + resonance(hz, 1100, 160) / 2) / n,
    attackSeconds: 0.14,
    releaseSeconds: 0.3,
    vibratoCents: 16,
    scoopCents: 20,
    detuneCents: [-8, 7],
  }),
  // Small voices with their mouths shut.
  hum: sustained({
    harmonicLevel: (n) => 1 / n ** 3.2,
    attackSeconds: 0.07,
    releaseSeconds: 0.16,
    vibratoCents: 22,
    scoopCents: 50,
    detuneCents: [-6, 6],
  }),
  // A fairground's steam whistles, which are never quite in tune with one another.
  calliope: sustained({
    harmonicLevel: (n) => (n % 2 ? 1 : 0.45) / n ** 1.1,
    attackSeconds: 0.008,
    releaseSeconds: 0.04,
    vibratoCents: 18,
    scoopCents: 25,
    detuneCents: [-9, 9],
  }),
  tom: (hz) => glide(hz * 1.4, hz * 0.85, 0.26),
  drip: (hz) => glide(hz * 0.8, hz * 1.5, 0.08),
  drum: () => glide(130, 42, 0.17),
  snare: () => hiss({ seconds: 0.13, fromHz: 2600, toHz: 1500 }),
  shaker: () => hiss({ seconds: 0.06, fromHz: 7000, attackSeconds: 0.008 }),
  tambourine: () => hiss({ seconds: 0.15, fromHz: 9000, toHz: 7500 }),
  cymbal: () => hiss({ seconds: 1.1, fromHz: 7500, toHz: 5000 }),
} satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof INSTRUMENTS;
