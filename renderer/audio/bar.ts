import { type Note, pitchToHz } from './notation';
import { INSTRUMENTS } from './synth/instruments';
import { mixDown } from './synth/mixdown';
import type { Stereo } from './synth/signal';
import type { Tune } from './tunes';

export interface RenderedBar<Sound = Stereo> {
  /**
   * One for each layer that has notes here. Each is longer than the bar: its last notes and their
   * reverb ring on under the bars that follow.
   */
  stems: { layer: number; sound: Sound }[];
  beats: number;
  /** Whether its tune carries on after an interruption, or starts again from the top. */
  resumes: boolean;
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
  const lines = tune.bars[index]!.filter(({ notes }) => notes.length > 0);
  const play = ({ part, notes }: (typeof lines)[number]) =>
    notes.map((note) => ({
      signal: INSTRUMENTS[part.instrument](
        pitchToHz(note.pitch),
        note.length * seconds * part.legato,
      ),
      atSeconds: note.start * seconds,
      level: MUSIC_LEVEL * part.level * stressOn(note, tune.beatsPerBar),
      pan: part.pan,
    }));
  const stems = [...new Set(lines.map(({ part }) => part.layer))].map((layer) => ({
    layer,
    sound: mixDown(lines.filter(({ part }) => part.layer === layer).flatMap(play), tune.reverb),
  }));
  return { stems, beats: tune.beatsPerBar, resumes: tune.resumes, seconds };
}

function stressOn({ start }: Note, beatsPerBar: number): number {
  if (start === 0) return STRESS.downbeat;
  return Number.isInteger(Math.fround(start * beatsPerBar)) ? STRESS.beat : STRESS.offbeat;
}
