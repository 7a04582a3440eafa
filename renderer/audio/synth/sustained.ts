import { amplify, SAMPLE_RATE, type Signal, silence, taper, TAU } from './signal';

/** Anything blown or bowed. Pitch offsets are in cents, a hundred to a semitone. */
export interface Timbre {
  /** How loud the nth harmonic is, given that it falls at `hz`. */
  harmonicLevel(n: number, hz: number): number;
  attackSeconds: number;
  releaseSeconds: number;
  vibratoCents: number;
  /** How far below the note the player starts. */
  scoopCents: number;
  /** One entry a player: a section sounds wide because nobody is quite in tune. */
  detuneCents: readonly number[];
}

const CYCLE_SAMPLES = 1024;
const SINE = Float32Array.from({ length: CYCLE_SAMPLES }, (_, i) =>
  Math.sin((TAU * i) / CYCLE_SAMPLES),
);
const HIGHEST_HARMONIC_HZ = 7000;
const VIBRATO_HZ = 5.8;
const VIBRATO_ONSET_SECONDS = 0.25;
const SCOOP_SECONDS = 0.035;
/** Pitch moves slowly, so it is worked out once for this many samples. */
const PITCH_BLOCK_SAMPLES = 32;
const CYCLE_RMS = 0.35;
/** Harmonics that all start in phase pile into a spike that wastes headroom, so they are spread. */
const PHASE_SPREAD_SAMPLES = 45;

/** Wavetable synthesis, with one band-limited cycle built for the note so that nothing aliases. */
export function sustain(timbre: Timbre, hz: number, heldSeconds: number): Signal {
  const cycle = buildCycle(timbre, hz);
  const signal = silence(heldSeconds + timbre.releaseSeconds);
  for (const detuneCents of timbre.detuneCents) {
    let phase = 0;
    let stride = 0;
    for (let i = 0; i < signal.length; i++) {
      if (i % PITCH_BLOCK_SAMPLES === 0) {
        const cents = detuneCents + bendCents(timbre, i / SAMPLE_RATE);
        stride = (hz * 2 ** (cents / 1200) * CYCLE_SAMPLES) / SAMPLE_RATE;
      }
      const index = Math.floor(phase);
      signal[i]! += cycle[index]! + (cycle[index + 1]! - cycle[index]!) * (phase - index);
      phase += stride;
      if (phase >= CYCLE_SAMPLES) phase -= CYCLE_SAMPLES;
    }
  }
  amplify(signal, 1 / Math.sqrt(timbre.detuneCents.length));
  return taper(signal, timbre.attackSeconds, timbre.releaseSeconds);
}

function bendCents({ vibratoCents, scoopCents }: Timbre, seconds: number): number {
  const depth = vibratoCents * Math.min(1, seconds / VIBRATO_ONSET_SECONDS);
  const scoop = scoopCents * Math.exp(-seconds / SCOOP_SECONDS);
  return depth * Math.sin(TAU * VIBRATO_HZ * seconds) - scoop;
}

/** The cycle ends with a copy of its first sample, so interpolation never has to wrap. */
function buildCycle(timbre: Timbre, hz: number): Signal {
  const cycle = new Float32Array(CYCLE_SAMPLES + 1);
  let power = 0;
  for (let n = 1; n * hz <= HIGHEST_HARMONIC_HZ; n++) {
    const level = timbre.harmonicLevel(n, n * hz);
    power += level ** 2 / 2;
    const offset = n * n * PHASE_SPREAD_SAMPLES;
    for (let i = 0; i < cycle.length; i++) {
      cycle[i]! += level * SINE[(n * i + offset) % CYCLE_SAMPLES]!;
    }
  }
  return amplify(cycle, CYCLE_RMS / Math.sqrt(power));
}
