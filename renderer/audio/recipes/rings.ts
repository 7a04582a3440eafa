/** The sounds of rings: bells and celesta. Each link of a chain is a note higher. */
import { glide } from '../synth/glide';
import { hiss } from '../synth/noise';
import { climb } from './climb';
import { type Recipe, REVERB, riff } from './recipe';

/** From G, Bb, C and D, the fifth above is in G minor too, as the places' tunes are. */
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
      ...riff('celesta', 'G4 D5 G5', { seconds: 0.15, lift }),
      ...riff('bell', 'G4', { level: 0.5, lift }),
      kindling(0.2, 0.25),
    ]),
  },
  'ring-double': {
    loudnessDb: -15,
    reverb: REVERB.room,
    ...climb(CHAIN, (lift) => [
      ...riff('celesta', 'G4 D5 G5 D5 G5 D6', { seconds: 0.33, lift }),
      ...riff('bell', 'G3 D4', { seconds: 0.33, level: 0.6, lift }),
      kindling(0.35, 0.3),
    ]),
  },
  'ring-great': {
    loudnessDb: -12,
    reverb: REVERB.hall,
    layers: () => [
      { signal: glide(130, 49, 0.6), level: 0.7 },
      ...riff('bell', 'G3 D4 G4 D5', { seconds: 0.56, level: 0.6 }),
      ...riff('organ', 'G2+D3+G3', { seconds: 1.3, level: 0.7 }),
      ...riff('choir', 'G4+D5+G5', { seconds: 1.2, atSeconds: 0.2, level: 0.45, pan: -0.3 }),
      ...riff('celesta', 'G5 D6 G6 D6 G6 D7', {
        seconds: 0.6,
        atSeconds: 0.4,
        level: 0.35,
        pan: 0.5,
      }),
      kindling(0.6, 0.3),
    ],
  },
  'chain-paid': {
    loudnessDb: -18,
    reverb: REVERB.room,
    layers: () => riff('celesta', 'D5 G5 A5 D6 G6+D6', { seconds: 0.3, atSeconds: 0.08 }),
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
