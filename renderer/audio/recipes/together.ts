/** The sounds of co-op. */
import { CRIES } from '../cries';
import { glide } from '../synth/glide';
import { squeak } from '../synth/voice';
import { type Recipe, REVERB, riff, VOICE_SPEED } from './recipe';

export const TOGETHER = {
  help: {
    loudnessDb: -18,
    reverb: REVERB.room,
    // The falling third that children call each other by.
    layers: () => riff('flute', 'D6 - Bb5 . D6 - Bb5 -', { seconds: 0.9 }),
  },
  rescue: {
    loudnessDb: -17,
    reverb: REVERB.room,
    layers: () => [
      { signal: glide(400, 1500, 0.09), level: 0.7 },
      ...riff('flute', 'Bb5 D6 G6 -', { seconds: 0.4, atSeconds: 0.06, level: 0.6 }),
      { signal: squeak(CRIES.yippee, VOICE_SPEED.hero), atSeconds: 0.2, level: 0.5 },
    ],
  },
  restock: {
    loudnessDb: -18,
    reverb: REVERB.hall,
    // A dinner gong, and sweets poured out.
    layers: () => [
      ...riff('timpani', 'G2', { level: 0.5 }),
      ...riff('celesta', 'G6 D6 Bb5 D6 G5 Bb5 D5 G5 D6 G6', { seconds: 0.7, level: 0.7 }),
    ],
  },
} satisfies Record<string, Recipe>;
