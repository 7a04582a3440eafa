import type { Layer } from '../synth/mixdown';
import type { Recipe } from './recipe';

interface Stairs {
  /** The semitones of one octave of a scale, from 0. */
  scale: readonly number[];
  /** How far above its first note the run really rises. */
  topSemitones: number;
}

/**
 * A run in which every step is a note higher, without end. Forty real steps would leave the range
 * of hearing, so above the top each note gives way to its own lower octave. One octave on, the
 * sound is back where it was though it only ever rose (Shepard's illusion), and that octave loops.
 */
export function climb(
  { scale, topSemitones }: Stairs,
  note: (lift: number) => Layer[],
): Pick<Recipe, 'run' | 'layers'> {
  const semitonesAt = (step: number) =>
    12 * Math.floor(step / scale.length) + scale[step % scale.length]!;
  let loopsFrom = 0;
  while (semitonesAt(loopsFrom) < topSemitones) loopsFrom++;
  const semitones = Array.from({ length: loopsFrom + scale.length }, (_, step) =>
    semitonesAt(step),
  );

  return {
    run: { semitones, loopsFrom },
    layers(lift) {
      const octavesOver = Math.log2(lift) - topSemitones / 12;
      if (octavesOver <= 0) return note(lift);
      return [...scaled(note(lift), 1 - octavesOver), ...scaled(note(lift / 2), octavesOver)];
    },
  };
}

function scaled(layers: Layer[], gain: number): Layer[] {
  return layers.map((layer) => ({ ...layer, level: (layer.level ?? 1) * gain }));
}
