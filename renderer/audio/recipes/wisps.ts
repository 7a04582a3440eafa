/** The sounds of wisps: all glass, harp and small voices, so that they are known as a family. */
import { CRIES } from '../cries';
import { glide } from '../synth/glide';
import { hiss } from '../synth/noise';
import { samplesIn, taper } from '../synth/signal';
import { squeak } from '../synth/voice';
import { climb } from './climb';
import { type Recipe, REVERB, riff, VOICE_SPEED, wingbeats } from './recipe';

/** G A C D F: wisps are gathered to the tunes of the places, which are in G minor. */
const OVER_MINOR = [0, 2, 5, 7, 10];
/** G Bb C D F: the same key, but heard from Bb it is major, and a big save ends on that chord. */
const TOWARDS_B_FLAT = [0, 3, 5, 7, 10];

export const WISPS = {
  'wisp-woke': {
    loudnessDb: -22,
    reverb: REVERB.room,
    ...climb({ scale: OVER_MINOR, topSemitones: 26 }, (lift) => [
      { signal: glide(294 * lift, 392 * lift, 0.05), level: 0.4 },
      ...riff('glass', 'G4', { atSeconds: 0.03, lift }),
    ]),
  },
  'wisp-saved': {
    loudnessDb: -22.5,
    reverb: REVERB.room,
    ...climb({ scale: TOWARDS_B_FLAT, topSemitones: 43 }, (lift) => [
      ...riff('harp', 'G3', { lift }),
      ...riff('glockenspiel', 'G3', { level: 0.7, lift }),
    ]),
  },
  'wisp-regained': {
    loudnessDb: -22,
    reverb: REVERB.none,
    ...climb({ scale: OVER_MINOR, topSemitones: 24 }, (lift) => [
      ...riff('marimba', 'G4', { lift }),
      ...riff('flute', 'G4', { seconds: 0.07, atSeconds: 0.02, level: 0.8, lift }),
    ]),
  },
  'wisps-stolen': {
    loudnessDb: -18,
    reverb: REVERB.room,
    layers: () => [
      { signal: hiss({ seconds: 0.1, fromHz: 1200, toHz: 4000 }), level: 0.5 },
      ...riff('glass', 'Eb6 D6 Bb5 A5 - F#5 -', { seconds: 0.63, level: 0.7 }),
      { signal: squeak(CRIES.aww, VOICE_SPEED.wisp), atSeconds: 0.2, level: 0.7 },
    ],
  },
  'wisp-slipped': {
    loudnessDb: -25,
    reverb: REVERB.room,
    layers: () => [
      { signal: glide(1175, 784, 0.16), level: 0.7 },
      ...riff('glass', 'D5', { atSeconds: 0.12, level: 0.5 }),
    ],
  },
  'multiplier-up': {
    loudnessDb: -19,
    reverb: REVERB.room,
    // The line hums a note, and swells on it.
    ...climb({ scale: [0, 3, 5, 7], topSemitones: 17 }, (lift) => [
      ...riff('hum', 'G4 . G4+D5 - - -', { seconds: 0.48, lift }),
      ...riff('harp', 'G3 . G3+D4 - - -', { seconds: 0.48, level: 0.6, lift }),
    ]),
  },
  'wisp-dash': {
    loudnessDb: -19,
    reverb: REVERB.room,
    // The wisps that pay for it take wing, with a whoop.
    layers: () => [
      ...wingbeats(4),
      ...riff('glass', 'G6 F6 D6 C6', { seconds: 0.16, level: 0.7 }),
      { signal: squeak(CRIES.hup, VOICE_SPEED.wisp), level: 0.7 },
    ],
  },
  surge: {
    loudnessDb: -18,
    reverb: REVERB.none,
    // Played backwards, a struck chord swells and then stops dead. Its F leads to the save's Bb.
    layers: () => [
      { signal: hiss({ seconds: 0.3, fromHz: 500, toHz: 5000, attackSeconds: 0.27 }), level: 0.7 },
      ...riff('harp', 'F4+C5+F5+C6', { level: 0.4 }).map((layer) => ({
        ...layer,
        signal: taper(layer.signal.slice(0, samplesIn(0.3)).reverse(), 0.15, 0.01),
      })),
    ],
  },
  'save-small': {
    loudnessDb: -20,
    reverb: REVERB.hall,
    layers: () => [
      ...riff('glass', 'F5+D6', { level: 0.6 }),
      ...riff('glockenspiel', 'Bb6', { atSeconds: 0.09, level: 0.6 }),
    ],
  },
  'save-big': {
    loudnessDb: -12,
    reverb: REVERB.hall,
    // Held notes carry the weight: drums alone would reach the limiter long before they were loud.
    layers: () => [
      { signal: glide(175, 58, 0.7), level: 0.8 },
      ...riff('timpani', 'Bb2', { level: 0.5 }),
      ...riff('cymbal', 'x . x', { seconds: 0.63, level: 0.3, pan: 0.3 }),
      ...riff('brass', 'Bb3+F4 - C4+F4+A4 D4+F4+Bb4 - - - - - -', { seconds: 1.4, level: 0.6 }),
      ...riff('organ', 'Bb2', { seconds: 1.4, level: 0.8 }),
      ...riff('choir', 'D5+F5+Bb5', { seconds: 1.3, atSeconds: 0.42, level: 0.35, pan: -0.2 }),
      ...riff('harp', 'F4 Bb4 D5 F5 Bb5 D6', { seconds: 0.36, level: 0.3, pan: -0.6 }),
      ...riff('glockenspiel', 'F5 Bb5 D6 F6 D6 F6 Bb6 D7 Bb6 F7', {
        seconds: 1,
        atSeconds: 0.42,
        level: 0.3,
        pan: 0.6,
      }),
      { signal: squeak(CRIES.yippee, VOICE_SPEED.wisp), atSeconds: 0.7, level: 0.3, pan: -0.5 },
    ],
  },
  'gate-opened': {
    loudnessDb: -17,
    reverb: REVERB.hall,
    // A bolt is drawn, iron grinds, and there is singing on the other side.
    layers: () => [
      ...riff('bones', 'D4 G3', { seconds: 0.18 }),
      { signal: hiss({ seconds: 0.6, fromHz: 180, toHz: 520, attackSeconds: 0.15 }), level: 0.6 },
      ...riff('harp', 'G3 D4 A4 D5 A5', { seconds: 0.45, atSeconds: 0.2, level: 0.5 }),
      ...riff('choir', 'G4+D5+A5', { seconds: 0.9, atSeconds: 0.4, level: 0.5 }),
    ],
  },
} satisfies Record<string, Recipe>;
