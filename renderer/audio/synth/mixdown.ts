import { REVERB_SECONDS, reverberate } from './reverb';
import {
  decibelsToGain,
  peakOf,
  SAMPLE_RATE,
  samplesIn,
  type Signal,
  type Stereo,
  taper,
  TAU,
} from './signal';

/** A signal placed in time and between the speakers. */
export interface Layer {
  signal: Signal;
  atSeconds?: number;
  level?: number;
  /** From -1 (left) to 1 (right). */
  pan?: number;
}

/** A sound is over once it stays this far under its peak. */
const TAIL_DB = -50;
const RUMBLE_HZ = 25;
const RELEASE_SECONDS = 0.01;

/** Sums layers into a finished sound, which begins and ends at zero. */
export function mixDown(layers: readonly Layer[], reverbLevel: number): Stereo {
  const ends = layers.map(({ signal, atSeconds = 0 }) => samplesIn(atSeconds) + signal.length);
  const length = Math.max(0, ...ends) + samplesIn(reverbLevel ? REVERB_SECONDS : RELEASE_SECONDS);
  const sound = [new Float32Array(length), new Float32Array(length)] as const;

  for (const { signal, atSeconds = 0, level = 1, pan = 0 } of layers) {
    // Sine and cosine keep the power constant wherever the layer stands.
    const angle = ((pan + 1) * Math.PI) / 4;
    addInto(sound[0], signal, samplesIn(atSeconds), level * Math.cos(angle));
    addInto(sound[1], signal, samplesIn(atSeconds), level * Math.sin(angle));
  }
  if (reverbLevel) reverberate(sound, reverbLevel);
  for (const channel of sound) removeRumble(channel);

  const end = Math.max(...sound.map(audibleLength)) + samplesIn(RELEASE_SECONDS);
  const finish = (channel: Signal) => taper(channel.subarray(0, end), 0, RELEASE_SECONDS);
  return [finish(sound[0]), finish(sound[1])];
}

/** Room is left for every note and echo to ring out, and much of it ends up all but silent. */
function audibleLength(signal: Signal): number {
  const floor = peakOf(signal) * decibelsToGain(TAIL_DB);
  let length = signal.length;
  while (length > 0 && Math.abs(signal[length - 1]!) <= floor) length--;
  return length;
}

export function addInto(output: Signal, input: Signal, offset: number, gain: number): void {
  for (let i = 0; i < input.length; i++) output[offset + i]! += input[i]! * gain;
}

/** A fast-dying wave has more area on one side of zero; this takes that offset out. */
function removeRumble(signal: Signal): void {
  const share = (TAU * RUMBLE_HZ) / SAMPLE_RATE;
  let drift = 0;
  for (let i = 0; i < signal.length; i++) {
    drift = drift * (1 - share) + signal[i]! * share;
    signal[i]! -= drift;
  }
}
