import { createNoise } from './noise';
import { Resonator } from './resonator';
import { amplify, peakOf, SAMPLE_RATE, type Signal, silence, taper, TAU } from './signal';

/** The three lowest resonances (formants) of a grown man's mouth for each sound, in Hz. */
const FORMANTS_HZ = {
  ee: [270, 2290, 3010],
  eh: [530, 1840, 2480],
  ah: [730, 1090, 2440],
  uh: [640, 1190, 2390],
  oh: [500, 850, 2410],
  oo: [300, 870, 2240],
  /** Closed lips. Opening from here into a vowel is heard as "b" or "m". */
  mm: [200, 700, 2100],
} as const;

const FORMANT_BANDWIDTHS_HZ = [110, 150, 220];
/**
 * The upper formants make up for the buzz being weak there. Neighbours alternate in sign, or their
 * skirts would cancel between the peaks.
 */
const FORMANT_LEVELS = [1, -1.6, 1.2];
const BREATH_LEVEL = 0.06;
const QUAVER_HZ = 4.5;
const QUAVER_DEPTH = 0.03;
const TAPER_SECONDS = 0.005;

/** Where the mouth is at one moment. It moves smoothly from each mouthing to the next. */
export type Mouthing = readonly [
  seconds: number,
  sound: keyof typeof FORMANTS_HZ,
  pitchHz: number,
  level: number,
];

/**
 * Speaks slowly in a low voice and plays the result `speed` times as fast. As with a tape, the
 * formants rise along with the pitch, so the speaker sounds small and not merely high.
 */
export function squeak(mouthings: readonly Mouthing[], speed: number): Signal {
  const signal = speedUp(speak(mouthings), speed);
  return taper(amplify(signal, 1 / peakOf(signal)), TAPER_SECONDS, TAPER_SECONDS);
}

/** Source and filter: a buzz for the vocal cords, through one resonator for each formant. */
function speak(mouthings: readonly Mouthing[]): Signal {
  const signal = silence(mouthings.at(-1)![0]);
  const formants = FORMANT_LEVELS.map(() => new Resonator());
  const breath = createNoise();
  let mouthing = 0;
  let phase = 0;
  for (let i = 0; i < signal.length; i++) {
    const seconds = i / SAMPLE_RATE;
    if (seconds > mouthings[mouthing + 1]![0]) mouthing++;
    const [fromSeconds, fromSound, fromHz, fromLevel] = mouthings[mouthing]!;
    const [toSeconds, toSound, toHz, toLevel] = mouthings[mouthing + 1]!;
    const share = (seconds - fromSeconds) / (toSeconds - fromSeconds);

    const quaver = 1 + QUAVER_DEPTH * Math.sin(TAU * QUAVER_HZ * seconds);
    const stride = (blend(fromHz, toHz, share) * quaver) / SAMPLE_RATE;
    phase = (phase + stride) % 1;
    const source = sawtooth(phase, stride) + BREATH_LEVEL * breath();

    let sample = 0;
    for (let n = 0; n < formants.length; n++) {
      const hz = blend(FORMANTS_HZ[fromSound][n]!, FORMANTS_HZ[toSound][n]!, share);
      formants[n]!.tune(hz, FORMANT_BANDWIDTHS_HZ[n]!);
      sample += FORMANT_LEVELS[n]! * formants[n]!.filter(source);
    }
    signal[i] = sample * blend(fromLevel, toLevel, share);
  }
  return signal;
}

/** The jump is rounded off over two samples (polyBLEP), which keeps aliasing out of earshot. */
function sawtooth(phase: number, stride: number): number {
  const ramp = 2 * phase - 1;
  if (phase < stride) return ramp + (1 - phase / stride) ** 2;
  if (phase > 1 - stride) return ramp - (1 - (1 - phase) / stride) ** 2;
  return ramp;
}

function speedUp(signal: Signal, speed: number): Signal {
  return new Float32Array(Math.floor((signal.length - 1) / speed)).map((_, i) => {
    const index = Math.floor(i * speed);
    return blend(signal[index]!, signal[index + 1]!, i * speed - index);
  });
}

function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}
