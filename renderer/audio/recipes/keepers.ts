/** The sounds of the bosses: low brass, drums and the only deep voices in the cast. */
import { CRIES } from '../cries';
import { glide } from '../synth/glide';
import { hiss } from '../synth/noise';
import { squeak } from '../synth/voice';
import { VOICES } from '../voices';
import { type Recipe, REVERB, riff, VOICE_SPEED, wingbeats } from './recipe';

const IN_EACH_VOICE = {
  semitones: Object.values(VOICES),
  loopsFrom: 0,
};

export const KEEPERS = {
  'keeper-warns': {
    loudnessDb: -18,
    reverb: REVERB.room,
    layers: () => [
      ...riff('brass', 'D3+Ab3 . D3+Ab3 . Eb3+A3 - - -', { seconds: 0.64 }),
      { signal: hiss({ seconds: 0.7, fromHz: 300, toHz: 2000, attackSeconds: 0.55 }), level: 0.5 },
    ],
  },
  'king-strikes': {
    loudnessDb: -16,
    reverb: REVERB.hall,
    layers: () => [
      { signal: glide(190, 40, 0.5) },
      { signal: hiss({ seconds: 0.5, fromHz: 2200, toHz: 150 }), level: 0.8 },
      ...riff('brass', 'G2+D3+G3', { seconds: 0.2, level: 0.6 }),
    ],
  },
  'keeper-hurt': {
    loudnessDb: -16,
    reverb: REVERB.room,
    run: IN_EACH_VOICE,
    // Every wisp of a save hurts the king, twenty in a second.
    restSeconds: 0.3,
    layers: (lift) => [
      ...riff('tom', 'G2', { level: 0.6 }),
      ...riff('glass', 'D6+G6', { level: 0.3 }),
      { signal: squeak(CRIES.oof, VOICE_SPEED.king * lift), atSeconds: 0.04 },
    ],
  },
  'keeper-enraged': {
    loudnessDb: -15.5,
    reverb: REVERB.hall,
    run: IN_EACH_VOICE,
    layers: (lift) => [
      ...[1, 1.06].map((rasp) => ({ signal: squeak(CRIES.roar, VOICE_SPEED.king * lift * rasp) })),
      ...riff('brass', 'G2+D3 Ab2+Eb3 A2+E3 Bb2+F3 - -', { seconds: 1.2, level: 0.5 }),
      ...riff('timpani', 'D2 D2 D2 D2 D2 D2 G2', { seconds: 0.7, level: 0.35 }),
    ],
  },
  'keeper-falls': {
    loudnessDb: -14.5,
    reverb: REVERB.hall,
    run: IN_EACH_VOICE,
    // It wails, tumbles downstairs and lands; the hall then clears into the major.
    layers: (lift) => [
      { signal: squeak(CRIES.ohNo, VOICE_SPEED.hunter * 0.8 * Math.sqrt(lift)), level: 0.8 },
      ...riff('brass', 'G3 F#3 F3 E3 Eb3 D3 - -', { seconds: 1.6, level: 0.6 }),
      ...riff('tom', 'G3 . D3 . Bb2 G2 D2', { seconds: 0.9, atSeconds: 0.9, level: 0.5 }),
      { signal: glide(160, 36, 0.8), atSeconds: 1.8, level: 0.8 },
      ...riff('cymbal', 'x', { atSeconds: 1.8, level: 0.3 }),
      ...riff('choir', 'G3+D4+B4+G5', { seconds: 1.3, atSeconds: 1.9, level: 0.5 }),
    ],
  },
  'keeper-scoffs': {
    loudnessDb: -18,
    reverb: REVERB.room,
    run: IN_EACH_VOICE,
    layers: (lift) => [
      ...riff('bones', 'G4 D4', { seconds: 0.14, level: 0.5 }),
      { signal: squeak(CRIES.haHaHa, VOICE_SPEED.king * lift), atSeconds: 0.2 },
    ],
  },
  'keeper-opens': {
    loudnessDb: -17,
    reverb: REVERB.room,
    // A hunting horn: now is the time.
    layers: () => riff('brass', 'D4 G4 . D4 G4 D5 - -', { seconds: 0.7 }),
  },

  'sexton-digs': {
    loudnessDb: -20,
    reverb: REVERB.none,
    layers: () =>
      [0, 0.2, 0.4, 0.6].flatMap((atSeconds) => [
        { signal: hiss({ seconds: 0.14, fromHz: 1800, toHz: 400 }), atSeconds },
        { signal: glide(110, 60, 0.12), atSeconds: atSeconds + 0.05, level: 0.6 },
      ]),
  },
  'hands-burst': {
    loudnessDb: -17,
    reverb: REVERB.room,
    layers: () => [
      { signal: glide(140, 40, 0.4) },
      { signal: hiss({ seconds: 0.35, fromHz: 900, toHz: 150 }), level: 0.7 },
      ...riff('bones', 'D5 G4 Bb4 D4 G5 Bb3', { seconds: 0.36, atSeconds: 0.04, level: 0.5 }),
    ],
  },
  'scarecrow-hops': {
    loudnessDb: -19,
    reverb: REVERB.room,
    layers: () => [{ signal: glide(98, 587, 0.5) }, ...riff('banjo', 'G2 D3', { seconds: 0.1 })],
  },
  'crows-dive': {
    loudnessDb: -17,
    reverb: REVERB.room,
    layers: () => [
      { signal: glide(170, 45, 0.3) },
      { signal: hiss({ seconds: 0.4, fromHz: 5000, toHz: 2500 }), level: 0.5 },
      ...[0.7, 0.85, 0.62].map((speed, crow) => ({
        signal: squeak(CRIES.caw, VOICE_SPEED.crow * speed),
        atSeconds: 0.09 * crow,
        level: 0.45,
      })),
    ],
  },
  'dowager-fades': {
    loudnessDb: -20,
    reverb: REVERB.hall,
    layers: () => riff('harpsichord', 'D6 Bb5 G5 F#5 Eb5 C5 A4 F#4', { seconds: 0.45 }),
  },
  'chandeliers-fall': {
    loudnessDb: -17.5,
    reverb: REVERB.hall,
    layers: () => [
      { signal: glide(160, 50, 0.25) },
      { signal: hiss({ seconds: 0.45, fromHz: 8000, toHz: 4000 }), level: 0.6 },
      ...riff('glass', 'F#6+G6 D7 Ab6 Eb7 A6 C7', { seconds: 0.3, level: 0.3 }),
    ],
  },
  'water-spouts': {
    loudnessDb: -17,
    reverb: REVERB.room,
    layers: () => [
      { signal: glide(70, 200, 0.25), level: 0.8 },
      { signal: hiss({ seconds: 0.6, fromHz: 500, toHz: 3500, attackSeconds: 0.04 }) },
      ...riff('drip', 'G5 D5 Bb5 F5 C6', { seconds: 0.4, atSeconds: 0.25, level: 0.3 }),
    ],
  },
  'moth-flits': {
    loudnessDb: -20,
    reverb: REVERB.room,
    layers: () => [...wingbeats(9), ...riff('theremin', 'G3 D4', { seconds: 0.7, level: 0.3 })],
  },
  'dust-falls': {
    loudnessDb: -18,
    reverb: REVERB.hall,
    layers: () => [
      { signal: glide(120, 45, 0.35), level: 0.7 },
      { signal: hiss({ seconds: 0.7, fromHz: 4000, toHz: 600, attackSeconds: 0.03 }) },
      ...riff('celesta', 'Ab5+D6', { level: 0.25 }),
    ],
  },
  'king-flies': {
    loudnessDb: -19,
    reverb: REVERB.hall,
    layers: () => [
      { signal: hiss({ seconds: 0.9, fromHz: 1400, toHz: 200, attackSeconds: 0.3 }) },
      ...riff('organ', 'G3 D3 G2 -', { seconds: 0.8, level: 0.5 }),
    ],
  },
} satisfies Record<string, Recipe>;
