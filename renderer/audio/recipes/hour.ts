/** The sounds of Witching Hour: a church clock, and masonry. */
import { CRIES } from '../cries';
import { glide } from '../synth/glide';
import { hiss } from '../synth/noise';
import { squeak } from '../synth/voice';
import { type Recipe, REVERB, riff, VOICE_SPEED } from './recipe';

export const HOUR = {
  'quarter-crumbles': {
    loudnessDb: -18,
    reverb: REVERB.room,
    // Something gives, and then the stones keep shifting for as long as the walls are cracked.
    layers: () => [
      ...riff('marimba', 'D5 G5 D6', { seconds: 0.15, level: 0.7 }),
      { signal: glide(130, 45, 0.4), level: 0.7 },
      { signal: hiss({ seconds: 1.5, fromHz: 110, toHz: 260, attackSeconds: 0.9 }), level: 0.8 },
      ...riff('bones', 'G3 . . D3 . Bb3 . F3 G3 . D3 C4', {
        seconds: 1.3,
        atSeconds: 0.2,
        level: 0.3,
      }),
    ],
  },
  'quarter-regrows': {
    loudnessDb: -19,
    reverb: REVERB.hall,
    layers: () => [
      ...riff('tom', 'D3 G2', { seconds: 0.14, level: 0.7 }),
      { signal: hiss({ seconds: 0.3, fromHz: 900, toHz: 200 }), level: 0.5 },
      ...riff('harp', 'G3 D4 G4 A4 D5 G5 A5 D6', { seconds: 0.5, atSeconds: 0.1, level: 0.6 }),
    ],
  },
  'moon-moves': {
    loudnessDb: -15.5,
    reverb: REVERB.hall,
    // It waits for the ring's bells. A choir opens out, and something glassy crosses the sky.
    layers: () => [
      ...riff('choir', 'Bb3+F4+D5 C4+F4+A4+F5 -', { seconds: 1.2, atSeconds: 0.15, level: 0.6 }),
      ...riff('celesta', 'Bb5 D6 F6 A6', { seconds: 0.4, atSeconds: 0.15, level: 0.6, pan: -0.4 }),
      ...riff('glass', 'C6 F6 A6 D7', { seconds: 0.5, atSeconds: 0.55, level: 0.5, pan: 0.4 }),
    ],
  },
  'ghost-buried': {
    loudnessDb: -19,
    reverb: REVERB.room,
    layers: () => [
      ...riff('timpani', 'D2', { level: 0.6 }),
      { signal: squeak(CRIES.oof, VOICE_SPEED.ghost), atSeconds: 0.05 },
    ],
  },
  'tempo-rises': {
    loudnessDb: -18,
    reverb: REVERB.room,
    run: { semitones: [0, 3, 5, 7, 10, 12, 15, 17, 19], loopsFrom: 8 },
    layers: (lift) => [
      ...riff('snare', 'x x x x', { seconds: 0.2, level: 0.35 }),
      ...riff('fiddle', 'G3 D4 G4 - -', { seconds: 0.45, atSeconds: 0.1, lift }),
    ],
  },
  'tempo-falls': {
    loudnessDb: -21,
    reverb: REVERB.room,
    layers: () => riff('bassoon', 'D4 Bb3 - G3 - - -', { seconds: 0.7, atSeconds: 0.4 }),
  },
  bell: {
    loudnessDb: -16,
    reverb: REVERB.hall,
    layers: () => riff('bell', 'G3+G4 D3+D4', { seconds: 1.1 }),
  },
  frenzy: {
    loudnessDb: -15.5,
    reverb: REVERB.hall,
    layers: () => [
      ...riff('bell', 'G5 D5 Bb4 G4 G5 D5 Bb4 G4', { seconds: 1, level: 0.6 }),
      ...riff('brass', 'D4 D4 D4 G4+D5 - - - -', { seconds: 1.1, level: 0.6 }),
      ...riff('cymbal', 'x', { atSeconds: 0.41, level: 0.3 }),
    ],
  },
  'clock-ticks': {
    loudnessDb: -20,
    reverb: REVERB.room,
    run: { semitones: [0, -5], loopsFrom: 0 },
    layers: (lift) => [
      ...riff('bones', 'G5', { lift }),
      ...riff('tom', 'G3', { level: 0.5, lift }),
    ],
  },
  midnight: {
    loudnessDb: -15,
    reverb: REVERB.hall,
    layers: () => [
      ...riff('bell', 'G2+G3 G2+G3 G2+G3+D4', { seconds: 1.9 }),
      ...riff('organ', 'G2+D3+G3', { seconds: 2.2, level: 0.4 }),
    ],
  },
} satisfies Record<string, Recipe>;
