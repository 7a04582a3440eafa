/** The sounds of Endless: cards on the table, and cards at work. */
import { glide } from '../synth/glide';
import { hiss } from '../synth/noise';
import { type Recipe, REVERB, riff } from './recipe';

export const CARDS = {
  'cards-dealt': {
    loudnessDb: -22,
    reverb: REVERB.room,
    layers: () => [
      ...[-0.5, 0, 0.5].map((pan, card) => ({
        signal: hiss({ seconds: 0.08, fromHz: 2400, toHz: 5200, attackSeconds: 0.03 }),
        atSeconds: 0.12 * card,
        pan,
      })),
      ...riff('pizzicato', 'G4 A4 D5', { seconds: 0.36, atSeconds: 0.06, level: 0.6 }),
    ],
  },
  'card-taken': {
    loudnessDb: -19,
    reverb: REVERB.hall,
    layers: () => riff('harp', 'G4 B4 E5 F#5 B5+D6', { seconds: 0.3 }),
  },
  'card-improved': {
    loudnessDb: -19,
    reverb: REVERB.hall,
    layers: () => [
      ...riff('bones', 'D5 - D5', { seconds: 0.2, level: 0.6 }),
      ...riff('glockenspiel', 'A5 D6 F#6+A6', { seconds: 0.27, atSeconds: 0.24 }),
    ],
  },
  'card-given-up': {
    loudnessDb: -23,
    reverb: REVERB.room,
    layers: () => [
      { signal: hiss({ seconds: 0.22, fromHz: 4200, toHz: 900, attackSeconds: 0.04 }) },
      ...riff('pizzicato', 'D4 A3', { seconds: 0.24, atSeconds: 0.05, level: 0.7 }),
    ],
  },
  coin: {
    loudnessDb: -24,
    reverb: REVERB.room,
    layers: () => riff('glockenspiel', 'E6 B6 E6+B6', { seconds: 0.13 }),
  },
  'road-taken': {
    loudnessDb: -21,
    reverb: REVERB.room,
    layers: () => [
      ...riff('bones', 'G4 D4 G4 D4', { seconds: 0.52, level: 0.6 }),
      ...riff('pizzicato', 'G2 D3 F3 G3', { seconds: 0.52 }),
    ],
  },
  'boon-earned': {
    loudnessDb: -17,
    reverb: REVERB.hall,
    layers: () => [
      ...riff('organ', 'G3+D4 Bb3+F4 C4+G4+E5 - -', { seconds: 0.9, level: 0.6 }),
      ...riff('harp', 'C5 E5 G5 C6 E6 G6', { seconds: 0.36, atSeconds: 0.36 }),
    ],
  },
  'hardship-taken': {
    loudnessDb: -19,
    reverb: REVERB.hall,
    layers: () => [
      ...riff('organ', 'D4+Ab4 Db4+G4 - -', { seconds: 0.6 }),
      ...riff('glockenspiel', 'D6 G6', { seconds: 0.14, atSeconds: 0.4, level: 0.5 }),
    ],
  },
  'special-ready': {
    loudnessDb: -23,
    reverb: REVERB.room,
    layers: () => riff('marimba', 'D5 D5 A5', { seconds: 0.18 }),
  },
  'special-refused': {
    loudnessDb: -28,
    reverb: REVERB.none,
    layers: () => riff('marimba', 'Ab3+G3', { seconds: 0.06 }),
  },
  dash: {
    loudnessDb: -20,
    reverb: REVERB.room,
    layers: () => [
      { signal: hiss({ seconds: 0.4, fromHz: 700, toHz: 5000, attackSeconds: 0.05 }) },
      { signal: glide(196, 784, 0.25), level: 0.4 },
    ],
  },
  'lantern-flash': {
    loudnessDb: -18,
    reverb: REVERB.hall,
    layers: () => [
      { signal: hiss({ seconds: 0.25, fromHz: 7000, toHz: 2500 }), level: 0.6 },
      ...riff('glass', 'G5+A5+D6+A6', { seconds: 0.3 }),
    ],
  },
  'scarecrow-planted': {
    loudnessDb: -21,
    reverb: REVERB.room,
    layers: () => [
      ...riff('tom', 'G2', { level: 0.7 }),
      ...riff('banjo', 'D5 Bb4 F5 D5 Bb4', { seconds: 0.45, atSeconds: 0.06 }),
    ],
  },
  whistle: {
    loudnessDb: -22,
    reverb: REVERB.hall,
    layers: () => [
      { signal: glide(1175, 2349, 0.14) },
      { signal: glide(1568, 2349, 0.3), atSeconds: 0.16 },
    ],
  },
  'wisps-bite': {
    loudnessDb: -20,
    reverb: REVERB.room,
    layers: () => riff('bones', 'G6 D6 G6 D6 G6 D6', { seconds: 0.2 }),
  },
  firework: {
    loudnessDb: -18,
    reverb: REVERB.hall,
    layers: () => [
      { signal: glide(260, 50, 0.3) },
      ...Array.from({ length: 9 }, (_, crackle) => ({
        signal: hiss({ seconds: 0.03, fromHz: 6000, toHz: 3000 }),
        atSeconds: 0.12 + 0.05 * crackle + 0.011 * (crackle % 3),
        level: 0.8 - 0.07 * crackle,
        pan: crackle % 2 ? 0.5 : -0.5,
      })),
    ],
  },
  'sugar-rush': {
    loudnessDb: -25,
    reverb: REVERB.room,
    layers: () => riff('xylophone', 'G5 A5 Bb5 C6 D6 F6', { seconds: 0.18 }),
  },
  'sweet-pulled': {
    loudnessDb: -31,
    reverb: REVERB.none,
    layers: () => [{ signal: glide(587, 1568, 0.07) }],
  },
  'pumpkin-sprouts': {
    loudnessDb: -24,
    reverb: REVERB.room,
    layers: () => riff('drip', 'G3 D4 G4', { seconds: 0.24 }),
  },
  'shield-raised': {
    loudnessDb: -19,
    reverb: REVERB.hall,
    layers: () => [
      {
        signal: hiss({ seconds: 0.16, fromHz: 2500, toHz: 8000, attackSeconds: 0.12 }),
        level: 0.3,
      },
      ...riff('organ', 'C4+F4 - F4+Bb4 - - -', { seconds: 0.5, level: 0.5 }),
      ...riff('glass', 'F5+Bb5', { seconds: 0.3, atSeconds: 0.16 }),
    ],
  },
  bolt: {
    loudnessDb: -21,
    reverb: REVERB.hall,
    restSeconds: 0.1,
    layers: () => [
      { signal: glide(3200, 180, 0.09), level: 0.5 },
      { signal: hiss({ seconds: 0.06, fromHz: 8000, toHz: 4000 }) },
      { signal: hiss({ seconds: 0.5, fromHz: 900, toHz: 120 }), atSeconds: 0.05 },
    ],
  },
  'death-knell': {
    loudnessDb: -20,
    reverb: REVERB.hall,
    layers: () => [
      ...riff('handbell', 'D4 G3 - -', { seconds: 1, atSeconds: 0.1 }),
      { signal: glide(392, 98, 0.8), atSeconds: 0.35, level: 0.2 },
    ],
  },
  spell: {
    loudnessDb: -25,
    reverb: REVERB.hall,
    layers: () => riff('celesta', 'D6 Bb5 Eb6 C6 A5 F5', { seconds: 0.3, atSeconds: 0.1 }),
  },
  'block-kindled': {
    loudnessDb: -23,
    reverb: REVERB.room,
    layers: () => [
      { signal: hiss({ seconds: 0.55, fromHz: 250, toHz: 1800, attackSeconds: 0.18 }) },
    ],
  },
  'chain-held': {
    loudnessDb: -21,
    reverb: REVERB.room,
    layers: () => riff('glockenspiel', 'Eb6+F6 - Eb6+F6 Bb5', { seconds: 0.2 }),
  },
  'wisps-spent': {
    loudnessDb: -31,
    reverb: REVERB.none,
    layers: () => [{ signal: glide(1175, 587, 0.12) }],
  },
  'wisps-banked': {
    loudnessDb: -28,
    reverb: REVERB.room,
    restSeconds: 0.15,
    layers: () => riff('glockenspiel', 'Bb6 G6', { seconds: 0.07 }),
  },
  'cards-asleep': {
    loudnessDb: -18,
    reverb: REVERB.hall,
    layers: () => riff('celesta', 'D6 Bb5 - G5 - - D5 - - - G4 -', { seconds: 1.3 }),
  },
  'night-grows-late': {
    loudnessDb: -19,
    reverb: REVERB.hall,
    layers: () => riff('strings', 'G4+Ab4 A4+Bb4 B4+C5 Db5+D5 - -', { seconds: 1.1 }),
  },
} satisfies Record<string, Recipe>;
