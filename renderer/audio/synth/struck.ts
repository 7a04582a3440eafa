import { SAMPLE_RATE, samplesIn, type Signal, silence, taper, TAU } from './signal';

/** One way an object can vibrate. It rings until it has fallen by 60 dB. */
export type Overtone = readonly [pitchRatio: number, level: number, ringSeconds: number];

const RUNG_OUT_LEVEL = 0.001;
const HIGHEST_MODE_HZ = 12_000;
const ATTACK_SECONDS = 0.0015;
const RELEASE_SECONDS = 0.02;

/** Modal synthesis: anything struck or plucked is a sum of sine waves dying at their own rates. */
export function strike(modes: readonly Overtone[], hz: number): Signal {
  const signal = silence(Math.max(...modes.map(([, , ringSeconds]) => ringSeconds)));
  for (const [pitchRatio, level, ringSeconds] of modes) {
    if (hz * pitchRatio > HIGHEST_MODE_HZ) continue;
    const length = samplesIn(ringSeconds);
    const angle = (TAU * hz * pitchRatio) / SAMPLE_RATE;
    const decay = RUNG_OUT_LEVEL ** (1 / length);
    // Each sample of a damped sine follows from the two before it, far faster than Math.sin.
    const push = 2 * decay * Math.cos(angle);
    const drag = decay * decay;
    let previous = 0;
    let current = level * Math.sin(angle);
    for (let i = 1; i < length; i++) {
      signal[i]! += current;
      const next = push * current - drag * previous;
      previous = current;
      current = next;
    }
  }
  return taper(signal, ATTACK_SECONDS, RELEASE_SECONDS);
}

interface PluckedString {
  harmonics: number;
  /** A share of the string's length. Harmonics with a node there are not set moving. */
  pluckedAt: number;
  /** Harmonic n is 1 / n ** dullness as loud as the first, and dies sooner to match. */
  dullness: number;
  ringSeconds: number;
}

export function stringModes(string: PluckedString): Overtone[] {
  const { harmonics, pluckedAt, dullness, ringSeconds } = string;
  return Array.from({ length: harmonics }, (_, index) => {
    const n = index + 1;
    const level = Math.sin(Math.PI * n * pluckedAt) / n ** dullness;
    return [n, level, ringSeconds / n ** (dullness / 2)];
  });
}
