import { SAMPLE_RATE, type Signal, silence, taper, TAU } from './signal';

const ATTACK_SECONDS = 0.003;
/** Small speakers cannot play a low sine, but the ear infers it from its octave. */
const OCTAVE_LEVEL = 0.25;

/** A round tone that slides and dies away. Downward it is a thump; upward, a bubble. */
export function glide(fromHz: number, toHz: number, seconds: number): Signal {
  const signal = silence(seconds);
  const glidePerSample = (toHz / fromHz) ** (1 / signal.length);
  for (let i = 0, phase = 0, hz = fromHz; i < signal.length; i++, hz *= glidePerSample) {
    signal[i] = Math.sin(phase) + OCTAVE_LEVEL * Math.sin(2 * phase);
    phase += (TAU * hz) / SAMPLE_RATE;
  }
  return taper(signal, ATTACK_SECONDS, seconds - ATTACK_SECONDS);
}
