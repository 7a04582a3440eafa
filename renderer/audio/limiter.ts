import type { Signal } from './synth/signal';

/** Anything quieter than this passes unchanged. */
const KNEE = 0.7;
const CEILING = 0.97;
/** The curve covers inputs up to this many times full scale, and is flat beyond. */
export const LIMITER_RANGE = 4;
/** Odd, so that silence falls on a point and stays silence. */
const CURVE_POINTS = 4097;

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
