/** The sounds of the chase, which every mode shares. */
import { CRIES } from '../cries';
import { glide } from '../synth/glide';
import type { Layer } from '../synth/mixdown';
import { hiss } from '../synth/noise';
import { squeak } from '../synth/voice';
import { type Recipe, REVERB, riff, VOICE_SPEED, wingbeats } from './recipe';

/** Teeth meeting, then the mouth closing round the mouthful. */
function chomp(hz: number, seconds: number): Layer[] {
  return [
    { signal: hiss({ seconds: seconds * 0.3, fromHz: hz * 8, toHz: hz * 4 }), level: 0.7 },
    { signal: glide(hz * 1.2, hz * 0.6, seconds) },
  ];
}

export const CHASE = {
  sweet: {
    loudnessDb: -25.5,
    reverb: REVERB.none,
    run: { semitones: [0, 2, 5, 7, 5, 2, 0, -5], loopsFrom: 0 },
    layers: (lift) => [
      ...chomp(320 * lift, 0.07),
      ...riff('pizzicato', 'G4', { atSeconds: 0.008, level: 0.45, lift }),
    ],
  },
  pumpkin: {
    loudnessDb: -15,
    reverb: REVERB.hall,
    layers: () => [
      ...chomp(150, 0.22),
      { signal: hiss({ seconds: 0.55, fromHz: 400, toHz: 4500, attackSeconds: 0.2 }), level: 0.4 },
      ...riff('timpani', 'G2', { level: 0.7 }),
      ...riff('celesta', 'G4 D5 G5 A5 D6 G6', { seconds: 0.3, atSeconds: 0.05, level: 0.55 }),
    ],
  },
  'fright-ending': {
    loudnessDb: -20,
    reverb: REVERB.room,
    layers: () => [
      ...riff('xylophone', 'Eb6 A5 Eb6 A5', { seconds: 0.48 }),
      ...riff('bones', 'A6 Eb6 A6 Eb6', { seconds: 0.48, level: 0.5 }),
    ],
  },
  bite: {
    loudnessDb: -16,
    reverb: REVERB.room,
    run: { semitones: [0, 3, 5, 7], loopsFrom: 3 },
    layers: (lift) => [
      ...chomp(190 * lift, 0.14),
      { signal: squeak(CRIES.eek, VOICE_SPEED.ghost * lift), atSeconds: 0.06, level: 0.6 },
      ...riff('xylophone', 'G5 D6 G6', { seconds: 0.16, level: 0.4, lift }),
    ],
  },
  'ghost-released': {
    loudnessDb: -22,
    reverb: REVERB.hall,
    layers: () => [{ signal: squeak(CRIES.boo, VOICE_SPEED.ghost) }],
  },
  'ghost-revived': {
    loudnessDb: -23,
    reverb: REVERB.hall,
    layers: () => [
      { signal: glide(200, 800, 0.16), level: 0.5 },
      { signal: squeak(CRIES.heeHeeHee, VOICE_SPEED.ghost), atSeconds: 0.1 },
    ],
  },
  'bat-appears': {
    loudnessDb: -23,
    reverb: REVERB.room,
    layers: () => [
      ...wingbeats(8),
      { signal: squeak(CRIES.eek, VOICE_SPEED.bat), atSeconds: 0.18, level: 0.4 },
      { signal: squeak(CRIES.eek, VOICE_SPEED.bat * 1.12), atSeconds: 0.33, level: 0.4 },
    ],
  },
  'bat-eaten': {
    loudnessDb: -17,
    reverb: REVERB.hall,
    layers: () => [
      ...chomp(240, 0.11),
      { signal: squeak(CRIES.eek, VOICE_SPEED.bat), atSeconds: 0.03, level: 0.4 },
      ...riff('harpsichord', 'D6 C6 D6 C6 D6 . F6 G6', {
        seconds: 0.4,
        atSeconds: 0.1,
        level: 0.7,
      }),
    ],
  },
  leap: {
    loudnessDb: -23,
    reverb: REVERB.none,
    layers: () => [
      { signal: hiss({ seconds: 0.24, fromHz: 700, toHz: 2600, attackSeconds: 0.08 }), level: 0.6 },
      { signal: squeak(CRIES.hup, VOICE_SPEED.hero) },
    ],
  },
  shrug: {
    loudnessDb: -16,
    reverb: REVERB.room,
    layers: () => [
      ...riff('timpani', 'G2'),
      { signal: glide(140, 420, 0.18), level: 0.6 },
      { signal: squeak(CRIES.uhUh, VOICE_SPEED.hero), atSeconds: 0.15, level: 0.7 },
    ],
  },
  howl: {
    loudnessDb: -16,
    reverb: REVERB.hall,
    layers: () => [
      { signal: squeak(CRIES.awoo, VOICE_SPEED.hunter) },
      ...riff('timpani', 'D2', { level: 0.5 }),
    ],
  },
  yelp: {
    loudnessDb: -19,
    reverb: REVERB.room,
    layers: () =>
      [0.25, 0.48, 0.7].map((atSeconds, i) => ({
        signal: squeak(CRIES.eek, VOICE_SPEED.ghost * (1.2 - 0.1 * i)),
        atSeconds,
        level: 1 - 0.25 * i,
      })),
  },
  caught: {
    loudnessDb: -15,
    reverb: REVERB.room,
    layers: () => [
      ...riff('organ', 'A3+Eb4+A4+Eb5', { seconds: 0.2, level: 0.6 }),
      ...riff('fiddle', 'A5+Bb5', { seconds: 0.16, level: 0.4 }),
      ...riff('drum', 'x'),
      ...riff('snare', 'x', { level: 0.6 }),
    ],
  },
  death: {
    loudnessDb: -16,
    reverb: REVERB.room,
    layers: () => [
      { signal: squeak(CRIES.ohNo, VOICE_SPEED.hero) },
      ...riff('xylophone', 'G5 D5 Bb4 G4 D4 Bb3', { seconds: 0.6, atSeconds: 0.5, level: 0.25 }),
      ...riff('drum', 'x', { atSeconds: 1.1, level: 0.7 }),
      ...riff('bones', 'D6 A5 C6 G5', { seconds: 0.18, atSeconds: 1.1, level: 0.4 }),
    ],
  },
  'extra-life': {
    loudnessDb: -16,
    reverb: REVERB.hall,
    layers: () => [
      ...riff('celesta', 'Bb5 Bb5 Bb5 F5 Bb5 C6 D6+F6 -', { seconds: 0.64, level: 0.6 }),
      { signal: squeak(CRIES.yippee, VOICE_SPEED.hero), atSeconds: 0.3 },
    ],
  },
  ready: {
    loudnessDb: -17,
    reverb: REVERB.room,
    layers: () => [
      ...riff('xylophone', 'G4 A4 Bb4 C5 D5 Bb4 D5 - G5', { seconds: 1.08, pan: 0.2 }),
      ...riff('bassoon', 'G2 . Bb2 . D3 . D2 . G2', { seconds: 1.08, level: 0.8, pan: -0.2 }),
      ...riff('pizzicato', 'G3+Bb3+D4', { atSeconds: 0.96, level: 0.5 }),
      ...riff('drum', 'x', { atSeconds: 0.96, level: 0.6 }),
    ],
  },
  'night-cleared': {
    loudnessDb: -15,
    reverb: REVERB.hall,
    layers: () => [
      ...riff('organ', 'Eb4+G4+Bb4 - F4+A4+C5 - G4+B4+D5 - - - -', { seconds: 1.7, level: 0.4 }),
      ...riff('xylophone', 'Eb5 G5 Bb5 Eb6 F5 A5 C6 F6 G6', { seconds: 0.85, pan: 0.3 }),
      ...riff('timpani', 'Eb2 F2 G2', { seconds: 1.133, level: 0.8 }),
      ...riff('cymbal', 'x', { atSeconds: 0.755, level: 0.3 }),
      ...riff('celesta', 'G5 B5 D6 G6 B6', {
        seconds: 0.5,
        atSeconds: 0.95,
        level: 0.5,
        pan: -0.3,
      }),
    ],
  },
  'game-over': {
    loudnessDb: -16,
    reverb: REVERB.hall,
    layers: () => [
      // The opening of the Dies irae, the chant for the dead.
      ...riff('organ', 'Bb4 A4 Bb4 G4 A4 F4 G4 - - -', { seconds: 2.6, level: 0.7 }),
      ...riff('organ', 'G2+D4 - Eb3+Bb3 - D3+A3 - G2+D3+Bb3 - - -', { seconds: 2.6, level: 0.45 }),
      ...riff('bell', 'G3', { atSeconds: 1.56 }),
    ],
  },

  'all-sweets': {
    loudnessDb: -17,
    reverb: REVERB.room,
    layers: () => [
      ...riff('marimba', 'G4 A4 C5 D5 C5 D5 G5 . D5 G5', { seconds: 0.7, pan: -0.2 }),
      ...riff('flute', 'D6 G6 - -', { seconds: 0.28, atSeconds: 0.56, level: 0.6, pan: 0.2 }),
      ...riff('pizzicato', 'G3 D3 G3+D4', { seconds: 0.945, level: 0.6 }),
    ],
  },
  'near-miss': {
    loudnessDb: -20,
    reverb: REVERB.room,
    layers: () => [
      { signal: hiss({ seconds: 0.2, fromHz: 4200, toHz: 700, attackSeconds: 0.05 }) },
      { signal: glide(880, 2349, 0.14), atSeconds: 0.1, level: 0.45 },
    ],
  },
  'time-slows': {
    loudnessDb: -19,
    reverb: REVERB.room,
    // A tape that runs down, over one heartbeat.
    layers: () => [
      { signal: glide(784, 98, 0.55), level: 0.6 },
      { signal: hiss({ seconds: 0.5, fromHz: 3000, toHz: 200 }), level: 0.3 },
      ...riff('drum', 'x x', { seconds: 0.36, atSeconds: 0.08 }),
    ],
  },
  'ghost-introduced': {
    loudnessDb: -18,
    reverb: REVERB.hall,
    // A pantomime villain tiptoes on, and is seen.
    layers: () => [
      ...riff('clarinet', 'G3 . Bb3 . D4 . C#4 - - - -', { seconds: 0.99 }),
      ...riff('pizzicato', 'G2 Bb2 D3', { seconds: 0.54, level: 0.7 }),
      ...riff('harpsichord', 'E4+G4+Bb4+C#5', { atSeconds: 0.54, level: 0.4 }),
    ],
  },
} satisfies Record<string, Recipe>;
