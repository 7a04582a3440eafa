/** The sounds of each place's rule. */
import { CRIES } from '../cries';
import { hiss } from '../synth/noise';
import { squeak } from '../synth/voice';
import { type Recipe, REVERB, riff, VOICE_SPEED, wingbeats } from './recipe';

export const PLACES = {
  'grave-stirs': {
    loudnessDb: -23,
    reverb: REVERB.room,
    layers: () => [
      { signal: hiss({ seconds: 0.7, fromHz: 120, toHz: 320, attackSeconds: 0.35 }) },
      ...riff('bones', 'G3 . . Ab3 . G3 Bb3 Ab3 C4 Db4', { seconds: 0.6, level: 0.45 }),
    ],
  },
  'hand-grabs': {
    loudnessDb: -19,
    reverb: REVERB.room,
    layers: () => [
      { signal: hiss({ seconds: 0.16, fromHz: 500, toHz: 1800 }), level: 0.6 },
      ...riff('bones', 'Db6 Bb5 G5 Db5', { seconds: 0.1, level: 0.6 }),
      ...riff('tom', 'Db3', { atSeconds: 0.09 }),
      ...riff('bassoon', 'G2+Db3', { seconds: 0.14, atSeconds: 0.09, level: 0.7 }),
    ],
  },
  'corn-rustles': {
    loudnessDb: -29,
    reverb: REVERB.none,
    layers: () =>
      [3400, 5200, 2600, 4400].map((fromHz, leaf) => ({
        signal: hiss({ seconds: 0.13, fromHz, toHz: fromHz * 0.7, attackSeconds: 0.03 }),
        atSeconds: leaf * 0.06,
        level: 1 - 0.18 * leaf,
        pan: leaf % 2 ? 0.3 : -0.3,
      })),
  },
  crow: {
    loudnessDb: -22,
    reverb: REVERB.room,
    layers: () => [
      ...wingbeats(5).map((beat) => ({ ...beat, level: 0.3 })),
      // Two voices a little apart beat against each other, which is heard as a rasp.
      ...[0, 0.3].flatMap((atSeconds) =>
        [1, 1.13].map((rasp) => ({
          signal: squeak(CRIES.caw, VOICE_SPEED.crow * rasp),
          atSeconds,
        })),
      ),
    ],
  },
  passage: {
    loudnessDb: -21,
    reverb: REVERB.hall,
    layers: () => [
      { signal: hiss({ seconds: 0.35, fromHz: 300, toHz: 1400, attackSeconds: 0.12 }), level: 0.6 },
      ...riff('harpsichord', 'D5 Bb4 G4 D4 . A4 D5 A5', { seconds: 0.36, level: 0.7 }),
    ],
  },
  'door-swings': {
    loudnessDb: -23,
    reverb: REVERB.room,
    // A creak is wood that sticks and slips, faster and faster.
    layers: () => [
      ...Array.from({ length: 14 }, (_, slip) =>
        riff('bones', 'D5', {
          atSeconds: 0.3 * (1 - 0.89 ** slip),
          level: 0.35,
          lift: 1.03 ** slip,
        }),
      ).flat(),
      ...riff('tom', 'D3', { atSeconds: 0.27, level: 0.7 }),
    ],
  },
  splash: {
    loudnessDb: -24,
    reverb: REVERB.room,
    layers: () => [
      { signal: hiss({ seconds: 0.32, fromHz: 1300, toHz: 3800, attackSeconds: 0.015 }) },
      ...riff('drip', 'G4 . D5 A4 . G5', { seconds: 0.3, level: 0.6 }),
    ],
  },
} satisfies Record<string, Recipe>;
