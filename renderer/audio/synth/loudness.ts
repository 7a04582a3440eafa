import { samplesIn, type Stereo } from './signal';

/** Roughly how long the ear sums energy, so a brief tick measures as quiet as it sounds. */
const WINDOW_SAMPLES = samplesIn(0.2);

/** The mean power of a sound's loudest moment, in decibels below full scale. */
export function loudnessDb([left, right]: Stereo): number {
  const powerAt = (i: number) => (left[i]! ** 2 + right[i]! ** 2) / 2;
  let energy = 0;
  let most = 0;
  for (let i = 0; i < left.length; i++) {
    energy += powerAt(i);
    if (i >= WINDOW_SAMPLES) energy -= powerAt(i - WINDOW_SAMPLES);
    most = Math.max(most, energy);
  }
  return 10 * Math.log10(most / WINDOW_SAMPLES);
}
