import { Resonator } from './resonator';
import { amplify, peakOf, type Signal, silence, taper } from './signal';

/** White noise from a fixed xorshift sequence, so that a sound renders the same every time. */
export function createNoise(): () => number {
  let state = 0x2545f491;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 2 ** 31;
  };
}

interface Hiss {
  seconds: number;
  fromHz: number;
  toHz?: number;
  attackSeconds?: number;
}

const SHARP_ATTACK_SECONDS = 0.001;
/** The width of the band, as a share of its centre frequency. */
const RELATIVE_BANDWIDTH = 0.7;

/** A band of noise that glides and dies away: a crunch, a wingbeat, a shaker, a gust. */
export function hiss(shape: Hiss): Signal {
  const { seconds, fromHz, toHz = fromHz, attackSeconds = SHARP_ATTACK_SECONDS } = shape;
  const signal = silence(seconds);
  const noise = createNoise();
  const band = new Resonator();
  const glidePerSample = (toHz / fromHz) ** (1 / signal.length);
  for (let i = 0, hz = fromHz; i < signal.length; i++, hz *= glidePerSample) {
    band.tune(hz, hz * RELATIVE_BANDWIDTH);
    signal[i] = band.filter(noise());
  }
  taper(signal, attackSeconds, seconds - attackSeconds);
  return amplify(signal, 1 / peakOf(signal));
}
