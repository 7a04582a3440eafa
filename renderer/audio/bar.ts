import type { TuneLayer } from './layers';
import { type Note, pitchToHz } from './notation';
import { INSTRUMENTS } from './synth/instruments';
import { type Layer, mixDown } from './synth/mixdown';
import type { Signal, Stereo } from './synth/signal';
import type { Line, Tune } from './tunes';

export interface RenderedBar<Sound = Stereo> {
  /**
   * One for each layer that has notes here. Each is longer than the bar: its last notes and their
   * reverb ring on under the bars that follow.
   */
  stems: { layer: TuneLayer; sound: Sound }[];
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
  const lines = tune.bars[index]!.lines.filter(({ notes }) => notes.length > 0);
  const stems = [...new Set(lines.map(({ part }) => part.layer))].map((layer) => ({
    layer,
    sound: mixDown(
      lines.filter(({ part }) => part.layer === layer).flatMap((line) => play(line, tune, seconds)),
      // Dry, a fright stands in front of the band, and has no echo to be cut off when it ends.
      layer === 'fright' ? 0 : tune.reverb,
    ),
  }));
  return { stems, beats: tune.beatsPerBar, resumes: tune.resumes, seconds };
}

function play({ part, notes }: Line, { beatsPerBar }: Tune, barSeconds: number): Layer[] {
  // Drums and arpeggios play the same few notes over and over.
  const played = new Map<string, Signal>();
  return notes.map((note) => {
    const key = `${note.pitch} ${note.length}`;
    const signal =
      played.get(key) ??
      INSTRUMENTS[part.instrument](pitchToHz(note.pitch), note.length * barSeconds * part.legato);
    played.set(key, signal);
    return {
      signal,
      atSeconds: note.start * barSeconds,
      level: MUSIC_LEVEL * part.level * stressOn(note, beatsPerBar),
      pan: part.pan,
    };
  });
}

function stressOn({ start }: Note, beatsPerBar: number): number {
  if (start === 0) return STRESS.downbeat;
  return Number.isInteger(Math.fround(start * beatsPerBar)) ? STRESS.beat : STRESS.offbeat;
}
