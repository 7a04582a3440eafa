import { SAMPLE_RATE, TAU } from './signal';

/**
 * A band-pass filter with a gain of one at its centre. It is a trapezoidal state-variable filter,
 * which stays stable while it is retuned in mid-sound.
 */
export class Resonator {
  #warpedCentre = 0;
  #damping = 1;
  #band = 0;
  #low = 0;

  tune(centreHz: number, bandwidthHz: number): void {
    this.#warpedCentre = Math.tan((TAU * centreHz) / (2 * SAMPLE_RATE));
    this.#damping = bandwidthHz / centreHz;
  }

  filter(input: number): number {
    const g = this.#warpedCentre;
    const band = (this.#band + g * (input - this.#low)) / (1 + g * (g + this.#damping));
    this.#band = 2 * band - this.#band;
    this.#low += 2 * g * band;
    return band * this.#damping;
  }
}
