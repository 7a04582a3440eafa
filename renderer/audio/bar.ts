import { type Note, pitchToHz } from './notation';
import { INSTRUMENTS } from './synth/instruments';
import { mixDown } from './synth/mixdown';
import type { Stereo } from './synth/signal';
import type { Tune } from './tunes';

export interface RenderedBar {
  /** Longer than the bar: its last notes and their reverb ring on under the bars that follow. */
  sound: Stereo;
  /** How long after this bar the next one starts. */
  seconds: number;
}

/** Keeps the whole band under the effects. */
const MUSIC_LEVEL = 0.16;
/** Players lean on the beat; without that a tune sounds typed. */
const STRESS = { downbeat: 1, beat: 0.88, offbeat: 0.74 };

/**
 * Synthesises one bar at the tempo for `urgency`. Only the spacing of the notes depends on the
 * tempo, so the pitch never moves, and a bar needs nothing from the bar before.
 */
export function renderBar(tune: Tune, index: number, urgency: number): RenderedBar {
  const { calm, urgent } = tune.beatsPerMinute;
  const seconds = (60 * tune.beatsPerBar) / (calm + (urgent - calm) * urgency);
  const layers = tune.bars[index]!.flatMap(({ part, notes }) =>
    notes.map((note) => ({
      signal: INSTRUMENTS[part.instrument](
        pitchToHz(note.pitch),
        note.length * seconds * part.legato,
      ),
      atSeconds: note.start * seconds,
      level: MUSIC_LEVEL * part.level * stressOn(note, tune.beatsPerBar),
      pan: part.pan,
    })),
  );
  return { sound: mixDown(layers, tune.reverb), seconds };
}

function stressOn({ start }: Note, beatsPerBar: number): number {
  if (start === 0) return STRESS.downbeat;
  return Number.isInteger(Math.fround(start * beatsPerBar)) ? STRESS.beat : STRESS.offbeat;
}
