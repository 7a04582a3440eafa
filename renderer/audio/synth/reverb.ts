import { SAMPLE_RATE, samplesIn, type Signal, type Stereo } from './signal';

/** How long the hall takes to fall by 60 dB. */
export const REVERB_SECONDS = 1.3;

/** The delays are in no simple ratio, and differ between the ears so that the hall sounds wide. */
const ECHO_SECONDS = [
  [0.0253, 0.0297, 0.0337, 0.0371, 0.0411, 0.0437],
  [0.0263, 0.0289, 0.0349, 0.0383, 0.0401, 0.0449],
] as const;
const DIFFUSION_SECONDS = [0.0113, 0.0051, 0.0017];
const DIFFUSION_GAIN = 0.6;
/** The share of each echo's treble that the walls soak up. */
const DAMPING = 0.45;

/** Adds a Schroeder reverb in place. The sound must end with `REVERB_SECONDS` of room for it. */
export function reverberate(sound: Stereo, wetLevel: number): void {
  const [left, right] = sound;
  const dry = new Float32Array(left.length);
  for (let i = 0; i < dry.length; i++) dry[i] = (left[i]! + right[i]!) / 2;
  for (const seconds of DIFFUSION_SECONDS) diffuse(dry, seconds);

  sound.forEach((channel, side) => {
    const echoes = ECHO_SECONDS[side]!;
    for (const seconds of echoes) addEchoes(channel, dry, seconds, wetLevel / echoes.length);
  });
}

/** A comb filter: one sound bouncing between two walls. */
function addEchoes(output: Signal, input: Signal, delaySeconds: number, level: number): void {
  const line = new Float32Array(samplesIn(delaySeconds));
  const feedback = 10 ** ((-3 * line.length) / (SAMPLE_RATE * REVERB_SECONDS));
  let dulled = 0;
  for (let i = 0, slot = 0; i < input.length; i++) {
    const echo = line[slot]!;
    dulled = echo + (dulled - echo) * DAMPING;
    line[slot] = input[i]! + dulled * feedback;
    output[i]! += dulled * level;
    if (++slot === line.length) slot = 0;
  }
}

/** An all-pass filter: it smears an attack without colouring it, so echoes do not flutter. */
function diffuse(signal: Signal, delaySeconds: number): void {
  const line = new Float32Array(samplesIn(delaySeconds));
  for (let i = 0, slot = 0; i < signal.length; i++) {
    const delayed = line[slot]!;
    line[slot] = signal[i]! + delayed * DIFFUSION_GAIN;
    signal[i] = delayed - line[slot]! * DIFFUSION_GAIN;
    if (++slot === line.length) slot = 0;
  }
}
