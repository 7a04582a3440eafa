/** The sounds of Rooftops: feet on slates, and the three beats of a pounce. */
import { CRIES } from '../cries';
import { glide } from '../synth/glide';
import type { Layer } from '../synth/mixdown';
import { hiss } from '../synth/noise';
import { squeak } from '../synth/voice';
import { type Recipe, REVERB, riff, VOICE_SPEED } from './recipe';

const footfall = (): Layer[] => [
  ...riff('tom', 'G3', { level: 0.6 }),
  ...riff('bones', 'D6 G5', { seconds: 0.07, level: 0.5 }),
];

export const ROOFS = {
  land: { loudnessDb: -26, reverb: REVERB.none, layers: footfall },
  stunt: {
    loudnessDb: -21,
    reverb: REVERB.room,
    // Up the chord of G minor, to stay on its top note for as long as the chain lasts.
    run: { semitones: [0, 3, 7, 12, 15, 19], loopsFrom: 5 },
    layers: (lift) => [
      ...footfall(),
      ...riff('harpsichord', 'D4 G4', { seconds: 0.14, atSeconds: 0.02, lift }),
    ],
  },
  mend: {
    loudnessDb: -19,
    reverb: REVERB.room,
    layers: () => [
      ...riff('glockenspiel', 'G5+D6 . G5+D6', { seconds: 0.24, level: 0.5 }),
      ...riff('organ', 'G3+D4+G4', { seconds: 0.3, atSeconds: 0.16, level: 0.6 }),
    ],
  },
  growl: {
    loudnessDb: -16,
    reverb: REVERB.room,
    layers: () => [
      ...[1, 1.07].map((rasp) => ({ signal: squeak(CRIES.roar, VOICE_SPEED.hunter * rasp) })),
      ...riff('bassoon', 'G2 Ab2 A2 Bb2', { seconds: 0.6, level: 0.6 }),
    ],
  },
  pounce: {
    loudnessDb: -20,
    reverb: REVERB.none,
    layers: () => [
      { signal: hiss({ seconds: 0.42, fromHz: 2400, toHz: 400, attackSeconds: 0.15 }) },
      { signal: glide(880, 294, 0.42), level: 0.25 },
    ],
  },
  crash: {
    loudnessDb: -17,
    reverb: REVERB.room,
    layers: () => [
      ...riff('timpani', 'D2'),
      { signal: hiss({ seconds: 0.2, fromHz: 1800, toHz: 500 }), level: 0.5 },
      ...riff('bones', 'G6 Db6 . Bb5 G5 . . Db5', { seconds: 0.4, level: 0.45 }),
    ],
  },
} satisfies Record<string, Recipe>;
