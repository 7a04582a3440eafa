import { SAMPLE_RATE, samplesIn, type Signal, type Stereo } from './signal';

/** How long the hall takes to fall by 60 dB. */
export const REVERB_SECONDS = 1.3;

type Three<T> = [T, T, T];

/** The delays are in no simple ratio, and differ between the ears so that the hall sounds wide. */
const ECHO_SECONDS: Three<number>[][] = [
  [
    [0.0253, 0.0297, 0.0337],
    [0.0371, 0.0411, 0.0437],
  ],
  [
    [0.0263, 0.0289, 0.0349],
    [0.0383, 0.0401, 0.0449],
  ],
];
const DIFFUSION_SECONDS = [0.0113, 0.0051, 0.0017];
const DIFFUSION_GAIN = 0.6;
/** The share of each echo's treble that the walls soak up. */
const DAMPING = 0.45;

/** Adds a Schroeder reverb in place. The sound must end with `REVERB_SECONDS` of room for it. */
export function reverberate(sound: Stereo, wetLevel: number): void {
  const dry = monoOf(sound);
  for (const seconds of DIFFUSION_SECONDS) diffuse(dry, seconds);

  sound.forEach((channel, side) => {
    const echoes = ECHO_SECONDS[side]!;
    for (const delays of echoes) addEchoes(channel, dry, delays, wetLevel / echoes.flat().length);
  });
}

function monoOf([left, right]: Stereo): Signal {
  const mono = new Float32Array(left.length);
  for (let i = 0; i < mono.length; i++) mono[i] = (left[i]! + right[i]!) / 2;
  return mono;
}

/**
 * Three comb filters, each a sound bouncing between two walls. They are the music's greatest
 * cost, and share a loop so that the input and the output are gone through once for all three.
 */
function addEchoes(output: Signal, input: Signal, delays: Three<number>, level: number): void {
  const [a, b, c] = delays.map((it) => new Float64Array(samplesIn(it))) as Three<Float64Array>;
  const [backA, backB, backC] = [feedbackOf(a), feedbackOf(b), feedbackOf(c)];
  let dullA = 0;
  let dullB = 0;
  let dullC = 0;
  for (let i = 0, inA = 0, inB = 0, inC = 0; i < input.length; i++) {
    const dry = input[i]!;
    dullA = a[inA]! * (1 - DAMPING) + dullA * DAMPING;
    dullB = b[inB]! * (1 - DAMPING) + dullB * DAMPING;
    dullC = c[inC]! * (1 - DAMPING) + dullC * DAMPING;
    a[inA] = dry + dullA * backA;
    b[inB] = dry + dullB * backB;
    c[inC] = dry + dullC * backC;
    output[i]! += (dullA + dullB + dullC) * level;
    if (++inA === a.length) inA = 0;
    if (++inB === b.length) inB = 0;
    if (++inC === c.length) inC = 0;
  }
}

function feedbackOf(line: Float64Array): number {
  return 10 ** ((-3 * line.length) / (SAMPLE_RATE * REVERB_SECONDS));
}

/** An all-pass filter: it smears an attack without colouring it, so echoes do not flutter. */
function diffuse(signal: Signal, delaySeconds: number): void {
  const line = new Float64Array(samplesIn(delaySeconds));
  for (let i = 0, slot = 0; i < signal.length; i++) {
    const delayed = line[slot]!;
    const fed = signal[i]! + delayed * DIFFUSION_GAIN;
    line[slot] = fed;
    signal[i] = delayed - fed * DIFFUSION_GAIN;
    if (++slot === line.length) slot = 0;
  }
}
