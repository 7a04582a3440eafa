/** The sounds of the objectives, and of the ghosts that care about the line. Those that come with a ring wait for it. */
import { CRIES } from '../cries';
import { glide } from '../synth/glide';
import { hiss } from '../synth/noise';
import { squeak } from '../synth/voice';
import { climb } from './climb';
import { type Recipe, REVERB, riff, VOICE_SPEED } from './recipe';

const SHRINES = { scale: [0, 3, 5, 7], topSemitones: 7 };
/** Slower than any other wisp's, and so deeper. */
const ELDERS_VOICE = VOICE_SPEED.wisp / 3;

export const OBJECTIVES = {
  'shrine-lit': {
    loudnessDb: -17,
    reverb: REVERB.hall,
    ...climb(SHRINES, (lift) => [
      ...riff('choir', 'G4+D5', { seconds: 0.7, atSeconds: 0.22, lift }),
      ...riff('harp', 'D4 G4 D5 G5', { seconds: 0.28, atSeconds: 0.22, level: 0.7, lift }),
    ]),
  },
  'captives-freed': {
    loudnessDb: -17,
    reverb: REVERB.room,
    restSeconds: 0.4,
    // A lock turns, and they fly out.
    layers: () => [
      ...riff('hoof', 'D5 . G5', { seconds: 0.14, atSeconds: 0.12, level: 0.6 }),
      ...riff('flute', 'Bb4 Eb5 G5 F5 Bb5 -', { seconds: 0.54, atSeconds: 0.28 }),
    ],
  },
  'elder-scared': {
    loudnessDb: -19,
    reverb: REVERB.room,
    layers: () => [
      { signal: squeak(CRIES.eek, ELDERS_VOICE) },
      ...riff('pizzicato', 'D5 C5 Bb4 A4 G4 F4', { seconds: 0.42, atSeconds: 0.2, level: 0.5 }),
    ],
  },
  'elder-home': {
    loudnessDb: -19,
    reverb: REVERB.hall,
    // Only a voice, since the night's own fanfare begins with it.
    layers: () => [{ signal: squeak(CRIES.yippee, ELDERS_VOICE) }],
  },
  'gloom-recoiled': {
    loudnessDb: -22,
    reverb: REVERB.hall,
    layers: () => [
      {
        signal: hiss({ seconds: 0.7, fromHz: 1500, toHz: 180, attackSeconds: 0.08 }),
        atSeconds: 0.1,
      },
      { signal: glide(147, 49, 0.7), atSeconds: 0.1, level: 0.6 },
    ],
  },
  chilled: {
    loudnessDb: -18,
    reverb: REVERB.room,
    restSeconds: 0.5,
    layers: () => [
      { signal: hiss({ seconds: 0.8, fromHz: 2500, toHz: 7000, attackSeconds: 0.3 }), level: 0.4 },
      ...riff('glass', 'D6+Eb6 D6+Eb6 D6+Eb6 D6+Eb6', { seconds: 0.6, level: 0.4 }),
      ...riff('drum', 'x x . x x .', { seconds: 0.8 }),
    ],
  },
  'put-out': {
    loudnessDb: -21,
    reverb: REVERB.room,
    restSeconds: 0.2,
    // A ring's breath of flame, backwards.
    layers: () => [
      { signal: hiss({ seconds: 0.4, fromHz: 2600, toHz: 400, attackSeconds: 0.02 }) },
      ...riff('marimba', 'G4 Db4 G3', { seconds: 0.33, level: 0.6 }),
    ],
  },
  'smoke-drunk': {
    loudnessDb: -24,
    reverb: REVERB.none,
    layers: () => riff('drip', 'G3 Bb3 G3 C4 G3 D4', { seconds: 0.7, atSeconds: 0.4 }),
  },
  'wisp-pocketed': {
    loudnessDb: -26,
    reverb: REVERB.none,
    restSeconds: 0.15,
    // A clasp snaps shut.
    layers: () => [
      ...riff('glockenspiel', 'Ab6 Db6', { seconds: 0.1, level: 0.5 }),
      ...riff('hoof', 'Db4', { atSeconds: 0.11 }),
    ],
  },
} satisfies Record<string, Recipe>;
