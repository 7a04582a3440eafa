/** The sounds of rings: handbells and flame. Each link of a chain is a note higher. */
import { glide } from '../synth/glide';
import { hiss } from '../synth/noise';
import { climb } from './climb';
import { type Recipe, REVERB, riff } from './recipe';

/** From G, Bb, C and D, the fourth and fifth above are in G minor too, as the places' tunes are. */
const CHAIN = { scale: [0, 3, 5, 7], topSemitones: 15 };

/** A breath of flame catching. */
const kindling = (seconds: number, level: number) => ({
  signal: hiss({ seconds, fromHz: 400, toHz: 2600, attackSeconds: 0.03 }),
  level,
});

export const RINGS = {
  ring: {
    loudnessDb: -17,
    reverb: REVERB.room,
    ...climb(CHAIN, (lift) => [
      ...riff('handbell', 'C5 D5 G4+G5', { seconds: 0.24, lift }),
      kindling(0.2, 0.25),
    ]),
  },
  'ring-double': {
    loudnessDb: -15,
    reverb: REVERB.room,
    ...climb(CHAIN, (lift) => [
      ...riff('handbell', 'C5 D5 G4+G5 C6 D6 G5+G6', { seconds: 0.48, lift }),
      ...riff('organ', 'G3+D4', { seconds: 0.25, atSeconds: 0.4, level: 0.5, lift }),
      kindling(0.35, 0.3),
    ]),
  },
  'ring-great': {
    loudnessDb: -14.5,
    reverb: REVERB.hall,
    // A belfry rings down the scale, twice.
    layers: () => [
      { signal: glide(130, 49, 0.6), level: 0.5 },
      ...riff('handbell', 'G5 F5 D5 C5 Bb4 G4 G5+G6', { seconds: 0.7, level: 0.8, pan: -0.3 }),
      ...riff('handbell', 'F6 D6 C6 Bb5 G5', {
        seconds: 0.5,
        atSeconds: 0.7,
        level: 0.5,
        pan: 0.4,
      }),
      ...riff('bell', 'G3 G3+G4', { seconds: 1.2, level: 0.5 }),
      ...riff('organ', 'G2+D3+G3', { seconds: 1.3, level: 0.6 }),
      kindling(0.6, 0.3),
    ],
  },
  'chain-paid': {
    loudnessDb: -18,
    reverb: REVERB.room,
    // A chain run out into a chest, and the lid. It waits for the pumpkin's own sound to have its say.
    layers: () => [
      ...riff('handbell', 'F6 D6 F6 D6 F6 D6', { seconds: 0.27, atSeconds: 0.35, level: 0.45 }),
      ...riff('tambourine', 'x x x', { seconds: 0.27, atSeconds: 0.35, level: 0.4 }),
      ...riff('handbell', 'Bb4+F5+Bb5', { atSeconds: 0.65, level: 0.7 }),
      ...riff('tom', 'Bb2', { atSeconds: 0.65, level: 0.6 }),
    ],
  },
  'chain-broken': {
    loudnessDb: -20,
    reverb: REVERB.none,
    layers: () => [
      ...riff('bones', 'D5 G4 D4', { seconds: 0.24 }),
      { signal: glide(392, 147, 0.25), level: 0.5 },
    ],
  },
} satisfies Record<string, Recipe>;
