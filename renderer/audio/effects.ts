import { CRIES } from './cries';
import { parseBar, pitchToHz } from './notation';
import { glide } from './synth/glide';
import { type InstrumentName, INSTRUMENTS } from './synth/instruments';
import { loudnessDb } from './synth/loudness';
import { type Layer, mixDown } from './synth/mixdown';
import { hiss } from './synth/noise';
import { amplify, decibelsToGain, type Stereo } from './synth/signal';
import { squeak } from './synth/voice';

interface Effect {
  /** The effect is scaled to this loudness, so these numbers are the game's mix. */
  loudnessDb: number;
  reverb: number;
  /** The semitones that each step of a run is moved by, and what happens after the last. */
  run?: { semitones: readonly number[]; afterLast: 'repeat' | 'stay' };
  /** `lift` is the current step's transposition, as a ratio of frequencies. */
  layers(lift: number): Layer[];
}

const REVERB = { none: 0, room: 0.25, hall: 0.6 };
/** How many times faster than it was spoken each voice is played. */
const VOICE_SPEED = { hero: 1.8, ghost: 2.1, bat: 4.6, hunter: 1.3 };

/** One bar of tune notation, spread over `seconds`. */
function riff(
  instrument: InstrumentName,
  bar: string,
  { seconds = 0, atSeconds = 0, level = 1, pan = 0, lift = 1 } = {},
): Layer[] {
  return parseBar(bar).map(({ pitch, start, length }) => ({
    signal: INSTRUMENTS[instrument](pitchToHz(pitch) * lift, length * seconds),
    atSeconds: atSeconds + start * seconds,
    level,
    pan,
  }));
}

/** Teeth meeting, then the mouth closing round the mouthful. */
function chomp(hz: number, seconds: number): Layer[] {
  return [
    { signal: hiss({ seconds: seconds * 0.3, fromHz: hz * 8, toHz: hz * 4 }), level: 0.7 },
    { signal: glide(hz * 1.2, hz * 0.6, seconds) },
  ];
}

function wingbeats(count: number): Layer[] {
  return Array.from({ length: count }, (_, beat) => ({
    signal: hiss({ seconds: 0.07, fromHz: 1100, toHz: 450, attackSeconds: 0.02 }),
    atSeconds: beat * 0.085,
    level: 0.9 * Math.sin((Math.PI * (beat + 1)) / (count + 1)),
  }));
}

/** Every tune is in G, and so is everything here: effects land on the music in key. */
const EFFECTS = {
  sweet: {
    loudnessDb: -25.5,
    reverb: REVERB.none,
    // G, A, C and D belong to both G minor and G major.
    run: { semitones: [0, 2, 5, 7, 5, 2, 0, -5], afterLast: 'repeat' },
    layers: (lift) => [
      ...chomp(320 * lift, 0.07),
      ...riff('pizzicato', 'G4', { atSeconds: 0.008, level: 0.45, lift }),
    ],
  },
  pumpkin: {
    loudnessDb: -15,
    reverb: REVERB.hall,
    layers: () => [
      ...chomp(150, 0.22),
      { signal: hiss({ seconds: 0.55, fromHz: 400, toHz: 4500, attackSeconds: 0.2 }), level: 0.4 },
      ...riff('timpani', 'G2', { level: 0.7 }),
      ...riff('celesta', 'G4 D5 G5 A5 D6 G6', { seconds: 0.3, atSeconds: 0.05, level: 0.55 }),
    ],
  },
  'fright-ending': {
    loudnessDb: -20,
    reverb: REVERB.room,
    layers: () => [
      ...riff('xylophone', 'Eb6 A5 Eb6 A5', { seconds: 0.48 }),
      ...riff('bones', 'A6 Eb6 A6 Eb6', { seconds: 0.48, level: 0.5 }),
    ],
  },
  bite: {
    loudnessDb: -16,
    reverb: REVERB.room,
    run: { semitones: [0, 2, 5, 7], afterLast: 'stay' },
    layers: (lift) => [
      ...chomp(190 * lift, 0.14),
      { signal: squeak(CRIES.eek, VOICE_SPEED.ghost * lift), atSeconds: 0.06, level: 0.6 },
      ...riff('xylophone', 'G5 D6 G6', { seconds: 0.16, level: 0.4, lift }),
    ],
  },
  'ghost-released': {
    loudnessDb: -22,
    reverb: REVERB.hall,
    layers: () => [{ signal: squeak(CRIES.boo, VOICE_SPEED.ghost) }],
  },
  'ghost-revived': {
    loudnessDb: -23,
    reverb: REVERB.hall,
    layers: () => [
      { signal: glide(200, 800, 0.16), level: 0.5 },
      { signal: squeak(CRIES.heeHeeHee, VOICE_SPEED.ghost), atSeconds: 0.1 },
    ],
  },
  'bat-appears': {
    loudnessDb: -23,
    reverb: REVERB.room,
    layers: () => [
      ...wingbeats(8),
      { signal: squeak(CRIES.eek, VOICE_SPEED.bat), atSeconds: 0.18, level: 0.4 },
      { signal: squeak(CRIES.eek, VOICE_SPEED.bat * 1.12), atSeconds: 0.33, level: 0.4 },
    ],
  },
  'bat-eaten': {
    loudnessDb: -17,
    reverb: REVERB.hall,
    layers: () => [
      ...chomp(240, 0.11),
      { signal: squeak(CRIES.eek, VOICE_SPEED.bat), atSeconds: 0.03, level: 0.4 },
      ...riff('celesta', 'D5 G5 A5 D6 G6', { seconds: 0.3, atSeconds: 0.1, level: 0.7 }),
    ],
  },
  leap: {
    loudnessDb: -23,
    reverb: REVERB.none,
    layers: () => [
      { signal: hiss({ seconds: 0.24, fromHz: 700, toHz: 2600, attackSeconds: 0.08 }), level: 0.6 },
      { signal: squeak(CRIES.hup, VOICE_SPEED.hero) },
    ],
  },
  shrug: {
    loudnessDb: -16,
    reverb: REVERB.room,
    layers: () => [
      ...riff('timpani', 'G2'),
      { signal: glide(140, 420, 0.18), level: 0.6 },
      { signal: squeak(CRIES.uhUh, VOICE_SPEED.hero), atSeconds: 0.15, level: 0.7 },
    ],
  },
  howl: {
    loudnessDb: -16,
    reverb: REVERB.hall,
    layers: () => [
      { signal: squeak(CRIES.awoo, VOICE_SPEED.hunter) },
      ...riff('timpani', 'D2', { level: 0.5 }),
    ],
  },
  yelp: {
    loudnessDb: -19,
    reverb: REVERB.room,
    layers: () =>
      [0.25, 0.48, 0.7].map((atSeconds, i) => ({
        signal: squeak(CRIES.eek, VOICE_SPEED.ghost * (1.2 - 0.1 * i)),
        atSeconds,
        level: 1 - 0.25 * i,
      })),
  },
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
  caught: {
    loudnessDb: -15,
    reverb: REVERB.room,
    layers: () => [
      ...riff('organ', 'A3+Eb4+A4+Eb5', { seconds: 0.2, level: 0.6 }),
      ...riff('fiddle', 'A5+Bb5', { seconds: 0.16, level: 0.4 }),
      ...riff('drum', 'x'),
      ...riff('snare', 'x', { level: 0.6 }),
    ],
  },
  death: {
    loudnessDb: -16,
    reverb: REVERB.room,
    layers: () => [
      { signal: squeak(CRIES.ohNo, VOICE_SPEED.hero) },
      ...riff('xylophone', 'G5 D5 Bb4 G4 D4 Bb3', { seconds: 0.6, atSeconds: 0.5, level: 0.25 }),
      ...riff('drum', 'x', { atSeconds: 1.1, level: 0.7 }),
      ...riff('bones', 'D6 A5 C6 G5', { seconds: 0.18, atSeconds: 1.1, level: 0.4 }),
    ],
  },
  'extra-life': {
    loudnessDb: -16,
    reverb: REVERB.hall,
    layers: () => [
      ...riff('celesta', 'G5 A5 D6 G5 A5 D6 G6+D6 -', { seconds: 0.64, level: 0.6 }),
      { signal: squeak(CRIES.yippee, VOICE_SPEED.hero), atSeconds: 0.3 },
    ],
  },
  ready: {
    loudnessDb: -17,
    reverb: REVERB.room,
    layers: () => [
      ...riff('xylophone', 'G4 A4 Bb4 C5 D5 Bb4 D5 - G5', { seconds: 1.08, pan: 0.2 }),
      ...riff('bassoon', 'G2 . Bb2 . D3 . D2 . G2', { seconds: 1.08, level: 0.8, pan: -0.2 }),
      ...riff('pizzicato', 'G3+Bb3+D4', { atSeconds: 0.96, level: 0.5 }),
      ...riff('drum', 'x', { atSeconds: 0.96, level: 0.6 }),
    ],
  },
  'night-cleared': {
    loudnessDb: -15,
    reverb: REVERB.hall,
    layers: () => [
      ...riff('organ', 'Eb4+G4+Bb4 - F4+A4+C5 - G4+B4+D5 - - - -', { seconds: 1.7, level: 0.4 }),
      ...riff('xylophone', 'Eb5 G5 Bb5 Eb6 F5 A5 C6 F6 G6', { seconds: 0.85, pan: 0.3 }),
      ...riff('timpani', 'Eb2 F2 G2', { seconds: 1.133, level: 0.8 }),
      ...riff('cymbal', 'x', { atSeconds: 0.755, level: 0.3 }),
      ...riff('celesta', 'G5 B5 D6 G6 B6', {
        seconds: 0.5,
        atSeconds: 0.95,
        level: 0.5,
        pan: -0.3,
      }),
    ],
  },
  'game-over': {
    loudnessDb: -16,
    reverb: REVERB.hall,
    layers: () => [
      // The opening of the Dies irae, the chant for the dead.
      ...riff('organ', 'Bb4 A4 Bb4 G4 A4 F4 G4 - - -', { seconds: 2.6, level: 0.7 }),
      ...riff('organ', 'G2+D4 - Eb3+Bb3 - D3+A3 - G2+D3+Bb3 - - -', { seconds: 2.6, level: 0.45 }),
      ...riff('bell', 'G3', { atSeconds: 1.56 }),
    ],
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
  pause: {
    loudnessDb: -23,
    reverb: REVERB.room,
    layers: () => riff('celesta', 'D5 G4', { seconds: 0.2 }),
  },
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
} satisfies Record<string, Effect>;

export type EffectName = keyof typeof EFFECTS;

export const EFFECT_NAMES = Object.keys(EFFECTS) as EffectName[];

/** An effect has one take for each step of its run, or a single take. */
export function renderTakes(name: EffectName): Stereo[] {
  const effect: Effect = EFFECTS[name];
  return (effect.run?.semitones ?? [0]).map((semitones) => {
    const sound = mixDown(effect.layers(2 ** (semitones / 12)), effect.reverb);
    const gain = decibelsToGain(effect.loudnessDb - loudnessDb(sound));
    return [amplify(sound[0], gain), amplify(sound[1], gain)];
  });
}

export function takeForStep(name: EffectName, step: number): number {
  const { run }: Effect = EFFECTS[name];
  if (!run) return 0;
  const takes = run.semitones.length;
  return run.afterLast === 'repeat' ? step % takes : Math.min(step, takes - 1);
}
