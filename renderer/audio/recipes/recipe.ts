/** What an effect is made of, and the ingredients that many share. */
import { parseBar, pitchToHz } from '../notation';
import { type InstrumentName, INSTRUMENTS } from '../synth/instruments';
import type { Layer } from '../synth/mixdown';
import { hiss } from '../synth/noise';

export interface Recipe {
  /** The effect is scaled to this loudness, so these numbers are the game's mix. */
  loudnessDb: number;
  reverb: number;
  /** The semitones that each step of a run is moved by, and the step that follows the last. */
  run?: { semitones: readonly number[]; loopsFrom: number };
  /** For one that is asked for faster than it can be said: it is not started again so soon. */
  restSeconds?: number;
  /** `lift` is the current step's transposition, as a ratio of frequencies. */
  layers(lift: number): Layer[];
}

export const REVERB = { none: 0, room: 0.25, hall: 0.6 };
/** How many times faster than it was spoken each voice is played. */
export const VOICE_SPEED = {
  king: 0.9,
  hunter: 1.3,
  crow: 1.6,
  hero: 1.8,
  ghost: 2.1,
  wisp: 3.2,
  bat: 4.6,
};

/** One bar of tune notation, spread over `seconds`. */
export function riff(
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

export function wingbeats(count: number): Layer[] {
  return Array.from({ length: count }, (_, beat) => ({
    signal: hiss({ seconds: 0.07, fromHz: 1100, toHz: 450, attackSeconds: 0.02 }),
    atSeconds: beat * 0.085,
    level: 0.9 * Math.sin((Math.PI * (beat + 1)) / (count + 1)),
  }));
}
