/** Samples a second. The audio context is opened at this rate too, so nothing is resampled. */
export const SAMPLE_RATE = 48_000;

export type Signal = Float32Array<ArrayBuffer>;
export type Stereo = readonly [left: Signal, right: Signal];

export const TAU = 2 * Math.PI;

export function samplesIn(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function silence(seconds: number): Signal {
  return new Float32Array(samplesIn(seconds));
}

export function decibelsToGain(decibels: number): number {
  return 10 ** (decibels / 20);
}

export function amplify(signal: Signal, gain: number): Signal {
  for (let i = 0; i < signal.length; i++) signal[i]! *= gain;
  return signal;
}

export function peakOf(signal: Signal): number {
  let peak = 0;
  for (let i = 0; i < signal.length; i++) peak = Math.max(peak, Math.abs(signal[i]!));
  return peak;
}

/** Ramps both ends to zero, in place. A signal that starts or stops anywhere else clicks. */
export function taper(signal: Signal, attackSeconds: number, releaseSeconds: number): Signal {
  const attack = Math.min(samplesIn(attackSeconds), signal.length);
  const release = Math.min(samplesIn(releaseSeconds), signal.length);
  for (let i = 0; i < attack; i++) signal[i]! *= i / attack;
  for (let i = 0; i < release; i++) signal[signal.length - 1 - i]! *= (i / release) ** 2;
  return signal;
}
