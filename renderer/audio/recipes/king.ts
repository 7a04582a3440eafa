/** The sounds of the boss: low brass, drums and the only deep voice in the cast. */
import { CRIES } from '../cries';
import { glide } from '../synth/glide';
import { hiss } from '../synth/noise';
import { squeak } from '../synth/voice';
import { type Recipe, REVERB, riff, VOICE_SPEED } from './recipe';

export const KING = {
  'king-warns': {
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
  'king-hurt': {
    loudnessDb: -16,
    reverb: REVERB.room,
    // Every wisp of a save hurts him, twenty in a second.
    restSeconds: 0.3,
    layers: () => [
      ...riff('tom', 'G2', { level: 0.6 }),
      ...riff('glass', 'D6+G6', { level: 0.3 }),
      { signal: squeak(CRIES.oof, VOICE_SPEED.king), atSeconds: 0.04 },
    ],
  },
  'king-enraged': {
    loudnessDb: -15,
    reverb: REVERB.hall,
    layers: () => [
      ...[1, 1.06].map((rasp) => ({ signal: squeak(CRIES.roar, VOICE_SPEED.king * rasp) })),
      ...riff('brass', 'G2+D3 Ab2+Eb3 A2+E3 Bb2+F3 - -', { seconds: 1.2, level: 0.5 }),
      ...riff('timpani', 'D2 D2 D2 D2 D2 D2 G2', { seconds: 0.7, level: 0.35 }),
    ],
  },
  'king-falls': {
    loudnessDb: -14.5,
    reverb: REVERB.hall,
    // He wails, tumbles downstairs and lands; the hall then clears into the major.
    layers: () => [
      { signal: squeak(CRIES.ohNo, VOICE_SPEED.hunter * 0.8), level: 0.8 },
      ...riff('brass', 'G3 F#3 F3 E3 Eb3 D3 - -', { seconds: 1.6, level: 0.6 }),
      ...riff('tom', 'G3 . D3 . Bb2 G2 D2', { seconds: 0.9, atSeconds: 0.9, level: 0.5 }),
      { signal: glide(160, 36, 0.8), atSeconds: 1.8, level: 0.8 },
      ...riff('cymbal', 'x', { atSeconds: 1.8, level: 0.3 }),
      ...riff('choir', 'G3+D4+B4+G5', { seconds: 1.3, atSeconds: 1.9, level: 0.5 }),
    ],
  },
} satisfies Record<string, Recipe>;
