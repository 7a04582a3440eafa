import { decibelsToGain, type Signal } from './synth/signal';

/** It looks a few milliseconds ahead, and turns a pile of loud sounds down before they reach the clipper. */
const COMPRESSOR = { threshold: -4, knee: 0, ratio: 20, attack: 0.001, release: 0.12 };
/** Web Audio's compressor makes up for 0.6 of what it would take from full scale, unasked. */
const MAKE_UP_DB = -0.6 * COMPRESSOR.threshold * (1 - 1 / COMPRESSOR.ratio);

/** Anything quieter than this passes the clipper unchanged. */
const KNEE = 0.7;
const CEILING = 0.97;
/** The curve covers inputs up to this many times full scale, and is flat beyond. */
export const LIMITER_RANGE = 4;
/** Odd, so that silence falls on a point and stays silence. */
const CURVE_POINTS = 4097;

/** Returns the way to the speakers. Ordinary levels pass unchanged. */
export function createLimiter(context: BaseAudioContext): AudioNode {
  const compressor = new DynamicsCompressorNode(context, COMPRESSOR);
  // A wave shaper reads its curve over -1 to 1, so what it is given is scaled to fit.
  compressor
    .connect(new GainNode(context, { gain: decibelsToGain(-MAKE_UP_DB) / LIMITER_RANGE }))
    .connect(new WaveShaperNode(context, { curve: limiterCurve() }))
    .connect(context.destination);
  return compressor;
}

/** A soft clipper's transfer curve. It has no attack time, so no peak can slip past it. */
export function limiterCurve(): Signal {
  return new Float32Array(CURVE_POINTS).map((_, point) => {
    const input = ((2 * point) / (CURVE_POINTS - 1) - 1) * LIMITER_RANGE;
    const excess = Math.abs(input) - KNEE;
    if (excess <= 0) return input;
    const room = CEILING - KNEE;
    return Math.sign(input) * (KNEE + room * Math.tanh(excess / room));
  });
}
