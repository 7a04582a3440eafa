/** The sounds of work and weather in Harvest. */
import { CRIES } from '../cries';
import { glide } from '../synth/glide';
import { hiss } from '../synth/noise';
import { squeak } from '../synth/voice';
import { type Recipe, REVERB, riff, VOICE_SPEED } from './recipe';

export const HARVEST = {
  build: {
    loudnessDb: -19,
    reverb: REVERB.room,
    layers: () => [
      ...riff('bones', 'D5 D5 G5', { seconds: 0.33 }),
      ...riff('drum', 'x x x', { seconds: 0.33, level: 0.6 }),
    ],
  },
  probe: {
    loudnessDb: -21,
    reverb: REVERB.hall,
    layers: () => [
      { signal: glide(392, 1568, 0.4), atSeconds: 0.3, level: 0.4 },
      ...riff('celesta', 'G6 . D6', { seconds: 0.5, atSeconds: 0.6 }),
    ],
  },
  collect: {
    loudnessDb: -20,
    reverb: REVERB.room,
    layers: () => riff('xylophone', 'G5 C6 D6 G6', { seconds: 0.2 }),
  },

  demolish: {
    loudnessDb: -21,
    reverb: REVERB.room,
    layers: () => [
      { signal: hiss({ seconds: 0.45, fromHz: 1400, toHz: 250 }), level: 0.7 },
      ...riff('bones', 'C5 G4 . A4 D4 F4 . G3', { seconds: 0.42, level: 0.7 }),
      ...riff('tom', 'G2', { atSeconds: 0.36, level: 0.7 }),
    ],
  },
  'work-refused': {
    loudnessDb: -23,
    reverb: REVERB.none,
    // A spade that meets a stone.
    layers: () => [
      ...riff('bones', 'Ab3+D4 Ab3+D4', { seconds: 0.24 }),
      ...riff('clarinet', 'Ab2 . Ab2 .', { seconds: 0.24, level: 0.8 }),
    ],
  },
  'seam-exhausted': {
    loudnessDb: -22,
    reverb: REVERB.room,
    // An engine that coughs, slows and stops.
    layers: () =>
      [0, 0.09, 0.21, 0.38, 0.62].flatMap((atSeconds, cough) => [
        { signal: glide(300 - 35 * cough, 110, 0.09), atSeconds },
        { signal: hiss({ seconds: 0.06 + 0.05 * cough, fromHz: 900 }), atSeconds, level: 0.4 },
      ]),
  },
  'pumpkin-grown': {
    loudnessDb: -23,
    reverb: REVERB.room,
    layers: () => [
      { signal: glide(130, 392, 0.22), level: 0.7 },
      ...riff('marimba', 'D4 G4+D5', { seconds: 0.16, atSeconds: 0.14 }),
    ],
  },
  'lantern-out': {
    loudnessDb: -21,
    reverb: REVERB.room,
    layers: () => [
      { signal: hiss({ seconds: 0.3, fromHz: 2400, toHz: 500, attackSeconds: 0.04 }) },
      ...riff('flute', 'D5 Ab4 -', { seconds: 0.42, atSeconds: 0.12, level: 0.7 }),
    ],
  },
  'haunt-began': {
    loudnessDb: -20,
    reverb: REVERB.hall,
    layers: () => [
      ...riff('theremin', 'D5 Eb5 D5 Ab5 - -', { seconds: 0.8 }),
      ...riff('bones', 'G4 Ab4 G4 Ab4 G4 Ab4', { seconds: 0.36, level: 0.4 }),
    ],
  },
  'haunt-ended': {
    loudnessDb: -21,
    reverb: REVERB.room,
    layers: () => [
      { signal: hiss({ seconds: 0.3, fromHz: 800, toHz: 5000, attackSeconds: 0.1 }), level: 0.4 },
      ...riff('flute', 'Ab4 A4 D5 G5 - -', { seconds: 0.45 }),
    ],
  },
  'beacon-lit': {
    loudnessDb: -15.5,
    reverb: REVERB.hall,
    // The fire catches, and a horn calls to the next hill.
    layers: () => [
      { signal: hiss({ seconds: 1, fromHz: 200, toHz: 1600, attackSeconds: 0.2 }), level: 0.7 },
      ...riff('timpani', 'G2', { atSeconds: 0.15, level: 0.6 }),
      ...riff('brass', 'G3 - D4 G4+D4 - - A4+D4 D5+G4 - - - -', { seconds: 1.4, atSeconds: 0.15 }),
    ],
  },
  bought: {
    loudnessDb: -21,
    reverb: REVERB.room,
    layers: () => riff('celesta', 'D6 Bb5 G6+D6', { seconds: 0.25 }),
  },
  travelled: {
    loudnessDb: -20,
    reverb: REVERB.hall,
    layers: () => [
      { signal: hiss({ seconds: 0.5, fromHz: 300, toHz: 6000, attackSeconds: 0.3 }), level: 0.6 },
      { signal: glide(196, 1175, 0.45), level: 0.5 },
    ],
  },
  'courier-robbed': {
    loudnessDb: -22,
    reverb: REVERB.room,
    layers: () => riff('celesta', 'G6 Eb6 Db6 G5', { seconds: 0.4 }),
  },
  'courier-freed': {
    loudnessDb: -22,
    reverb: REVERB.room,
    layers: () => riff('celesta', 'G5 Db6 D6 G6', { seconds: 0.3 }),
  },
  'raid-warned': {
    loudnessDb: -18,
    reverb: REVERB.hall,
    // War drums, once the beacon's horn has died away.
    layers: () => riff('tom', 'G2 . G2 G2 D2 . G2 G2 D2', { seconds: 1, atSeconds: 1 }),
  },
  'raid-began': {
    loudnessDb: -17,
    reverb: REVERB.hall,
    layers: () => [
      ...riff('brass', 'G2+Db3 - Ab2+D3 - - -', { seconds: 0.9 }),
      ...riff('timpani', 'G2 G2', { seconds: 0.6, level: 0.7 }),
    ],
  },
  'pumpkin-thrown': {
    loudnessDb: -21,
    reverb: REVERB.room,
    layers: () => [
      { signal: glide(880, 220, 0.22), level: 0.5 },
      ...riff('tom', 'D3', { atSeconds: 0.22 }),
    ],
  },
  wrecked: {
    loudnessDb: -18,
    reverb: REVERB.hall,
    layers: () => [
      { signal: hiss({ seconds: 0.8, fromHz: 3000, toHz: 120 }) },
      ...riff('timpani', 'Db2', { level: 0.8 }),
      ...riff('clarinet', 'G3 Eb3 Db3 -', { seconds: 0.7, atSeconds: 0.2, level: 0.6 }),
    ],
  },
  'raid-repelled': {
    loudnessDb: -18,
    reverb: REVERB.hall,
    layers: () => riff('brass', 'F4 F4 F4 Bb4+D4 - D5+Bb4 - -', { seconds: 0.9 }),
  },
  'ember-gathered': {
    loudnessDb: -20,
    reverb: REVERB.room,
    layers: () => [
      { signal: hiss({ seconds: 0.25, fromHz: 500, toHz: 2500, attackSeconds: 0.08 }), level: 0.6 },
      ...riff('marimba', 'G4 Bb4 D5+G5', { seconds: 0.2 }),
    ],
  },
  'blaze-smothered': {
    loudnessDb: -20,
    reverb: REVERB.room,
    layers: () => [
      { signal: hiss({ seconds: 0.5, fromHz: 6000, toHz: 1500 }), level: 0.6 },
      { signal: glide(196, 73, 0.35) },
    ],
  },
  fireworks: {
    loudnessDb: -18,
    reverb: REVERB.hall,
    layers: () =>
      [0, 0.45, 0.7, 1.2, 1.4].flatMap((atSeconds) => [
        { signal: glide(700, 2100, 0.3), atSeconds, level: 0.2 },
        { signal: hiss({ seconds: 0.4, fromHz: 2500, toHz: 300 }), atSeconds: atSeconds + 0.3 },
      ]),
  },
  'goal-met': {
    loudnessDb: -19,
    reverb: REVERB.room,
    layers: () => [
      ...riff('banjo', 'D4 G4 A4 D5 . G5', { seconds: 0.42, level: 0.7 }),
      ...riff('accordion', 'G4+D5', { seconds: 0.25, atSeconds: 0.35, level: 0.6 }),
    ],
  },
  'dawn-nears': {
    loudnessDb: -19,
    reverb: REVERB.hall,
    layers: () => [{ signal: squeak(CRIES.cockCrow, VOICE_SPEED.ghost) }],
  },
} satisfies Record<string, Recipe>;
