/** The sounds of the screens around a game. */
import { CRIES } from '../cries';
import { squeak } from '../synth/voice';
import { type Recipe, REVERB, riff, VOICE_SPEED } from './recipe';

export const MENUS = {
  'menu-move': {
    loudnessDb: -30,
    reverb: REVERB.none,
    layers: () => [...riff('bones', 'G5'), ...riff('xylophone', 'G4', { level: 0.3 })],
  },
  'menu-confirm': {
    loudnessDb: -22,
    reverb: REVERB.room,
    layers: () => [
      ...riff('xylophone', 'D5 G5', { seconds: 0.13 }),
      ...riff('celesta', '. G6', { seconds: 0.13, level: 0.3 }),
    ],
  },
  'menu-back': {
    loudnessDb: -23,
    reverb: REVERB.room,
    layers: () => riff('xylophone', 'G4 D4', { seconds: 0.14 }),
  },
  'menu-refuse': {
    loudnessDb: -23,
    reverb: REVERB.none,
    layers: () => [{ signal: squeak(CRIES.uhUh, VOICE_SPEED.hero) }],
  },
  pause: {
    loudnessDb: -23,
    reverb: REVERB.room,
    layers: () => riff('celesta', 'D5 G4', { seconds: 0.2 }),
  },
  join: {
    loudnessDb: -19,
    reverb: REVERB.room,
    layers: () => [
      ...riff('xylophone', 'D5 G5', { seconds: 0.14, level: 0.6 }),
      { signal: squeak(CRIES.hiya, VOICE_SPEED.hero), atSeconds: 0.12 },
    ],
  },
  countdown: {
    loudnessDb: -21,
    reverb: REVERB.room,
    layers: () => [...riff('xylophone', 'D5'), ...riff('pizzicato', 'D4', { level: 0.6 })],
  },
  go: {
    loudnessDb: -17,
    reverb: REVERB.hall,
    layers: () => [
      ...riff('xylophone', 'G5+D6', { level: 0.7 }),
      ...riff('organ', 'G3+D4+G4', { seconds: 0.25, level: 0.4 }),
      ...riff('drum', 'x', { level: 0.7 }),
    ],
  },

  medal: {
    loudnessDb: -18,
    reverb: REVERB.hall,
    run: { semitones: [0, 5, 7], loopsFrom: 2 },
    layers: (lift) => [
      ...riff('drum', 'x', { level: 0.5 }),
      ...riff('brass', 'D4 G4+D4 - -', { seconds: 0.36, level: 0.6, lift }),
      ...riff('glockenspiel', 'D5 G5+D6 . G6', { seconds: 0.36, level: 0.7, lift }),
    ],
  },
} satisfies Record<string, Recipe>;
