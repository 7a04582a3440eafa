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
