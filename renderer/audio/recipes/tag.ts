/** The sounds of Versus: a playground, after dark. */
import { CRIES } from '../cries';
import { glide } from '../synth/glide';
import { hiss } from '../synth/noise';
import { squeak } from '../synth/voice';
import { type Recipe, REVERB, riff, VOICE_SPEED } from './recipe';

export const TAG = {
  tag: {
    loudnessDb: -15.5,
    reverb: REVERB.room,
    // A take for each seat, so that a player can hear whose turn it is to run.
    run: { semitones: [0, 5, 7, 12], loopsFrom: 0 },
    layers: (lift) => [
      ...riff('snare', 'x', { level: 0.7 }),
      { signal: glide(220, 60, 0.18), level: 0.8 },
      { signal: squeak(CRIES.oof, VOICE_SPEED.hero), atSeconds: 0.03, level: 0.7 },
      ...riff('marimba', 'D4 Bb3 D4 G4', { seconds: 0.4, atSeconds: 0.12, lift }),
    ],
  },
  'ghost-swoops': {
    loudnessDb: -22,
    reverb: REVERB.room,
    layers: () => [
      { signal: hiss({ seconds: 0.35, fromHz: 300, toHz: 2200, attackSeconds: 0.12 }) },
      { signal: glide(196, 587, 0.3), level: 0.35 },
    ],
  },
  // Under the ring's own bells: a raspberry for whoever has lost the block.
  'block-taken': {
    loudnessDb: -20,
    reverb: REVERB.room,
    restSeconds: 0.2,
    layers: () => [
      { signal: glide(311, 147, 0.3), atSeconds: 0.15, level: 0.6 },
      ...riff('timpani', 'G2 D2', { seconds: 0.3, atSeconds: 0.15 }),
    ],
  },
  'stakes-raised': {
    loudnessDb: -17,
    reverb: REVERB.hall,
    layers: () => [
      ...riff('brass', 'G3 . Bb3 . D4+G4 - -', { seconds: 0.9 }),
      ...riff('timpani', 'G2 . G2 . G2', { seconds: 0.64, level: 0.7 }),
    ],
  },
  'candles-lit': {
    loudnessDb: -22,
    reverb: REVERB.room,
    // A match is struck.
    layers: () => [
      { signal: hiss({ seconds: 0.09, fromHz: 5200, toHz: 3000, attackSeconds: 0.005 }) },
      ...riff('marimba', 'D5 D5 A5', { seconds: 0.3, atSeconds: 0.1, level: 0.6 }),
    ],
  },
  'candle-blown': {
    loudnessDb: -21,
    reverb: REVERB.room,
    run: { semitones: [0, 3, 7, 12], loopsFrom: 0 },
    layers: (lift) => [
      { signal: hiss({ seconds: 0.14, fromHz: 1400, toHz: 500, attackSeconds: 0.01 }) },
      ...riff('marimba', 'G4', { seconds: 0.12, level: 0.7, lift }),
    ],
  },
  'finish-nears': {
    loudnessDb: -17,
    reverb: REVERB.hall,
    layers: () => [
      ...riff('snare', 'x x x x x x x x x x x x', { seconds: 0.7, level: 0.45 }),
      ...riff('timpani', 'D2 D2 G2', { seconds: 0.45, atSeconds: 0.4 }),
    ],
  },
  'match-won': {
    loudnessDb: -15,
    reverb: REVERB.hall,
    layers: () => [
      ...riff('brass', 'G4 D4 G4 B4 . G4 B4+D5 - - -', { seconds: 1.4 }),
      ...riff('cymbal', 'x', { atSeconds: 0.84, level: 0.35 }),
    ],
  },
} satisfies Record<string, Recipe>;
