import { TOP_LAYER } from './layers';
import { type Note, parsePhrase } from './notation';
import { type InstrumentName, INSTRUMENTS } from './synth/instruments';

/** The tunes that are written in layers. */
export const LAYERED_TUNES = [
  'graveyard',
  'patch',
  'manor',
  'marsh',
  'catacombs',
  'hallows',
] as const;

export const TUNE_NAMES = [
  ...LAYERED_TUNES,
  'rooftops',
  'harvest',
  'sunrise',
  'title',
  'mountain-king',
  'danse',
  'fright',
  'victory',
] as const;

export type TuneName = (typeof TUNE_NAMES)[number];

/** A file in assets/tunes. docs/maintainers/sound.md explains each field. */
export interface TuneFile {
  beatsPerBar: number;
  beatsPerMinute: { calm: number; urgent: number };
  resumes: boolean;
  reverb: number;
  parts: Record<
    string,
    { instrument: string; level: number; pan: number; legato?: number; layer?: number }
  >;
  phrases: Record<string, string[]>;
  sections: Record<string, string>[];
}

interface TunePart {
  instrument: InstrumentName;
  level: number;
  pan: number;
  /** The share of its written length for which a note is held. */
  legato: number;
  /** The part is heard while at least this many layers are on. */
  layer: number;
}

type Bar = { part: TunePart; notes: Note[] }[];

export interface Tune extends Pick<
  TuneFile,
  'beatsPerBar' | 'beatsPerMinute' | 'resumes' | 'reverb'
> {
  bars: Bar[];
}

const DEFAULT_LEGATO = 0.9;

const FILES = import.meta.glob<TuneFile>('../../assets/tunes/*.json', {
  eager: true,
  import: 'default',
});

export function loadTune(name: TuneName): Tune {
  return arrange(FILES[`../../assets/tunes/${name}.json`]!);
}

/** Writes a tune's sections out as one list of bars. Throws if the file does not add up. */
export function arrange(file: TuneFile): Tune {
  const { beatsPerBar, beatsPerMinute, resumes, reverb } = file;
  const bars = file.sections.flatMap((section, index) => {
    const lines = Object.entries(section).map(([partName, cue]) => ({
      part: findPart(file, partName),
      bars: findPhrase(file, cue),
    }));
    if (new Set(lines.map((line) => line.bars.length)).size !== 1) {
      throw new Error(`The parts of section ${index + 1} differ in length`);
    }
    return lines[0]!.bars.map((_, bar) =>
      lines.map((line) => ({ part: line.part, notes: line.bars[bar]! })),
    );
  });
  return { beatsPerBar, beatsPerMinute, resumes, reverb, bars };
}

function findPart(file: TuneFile, name: string): TunePart {
  const part = file.parts[name];
  if (!part) throw new Error(`There is no part called "${name}"`);
  const { instrument, layer = 0 } = part;
  if (!isInstrument(instrument)) throw new Error(`There is no instrument called "${instrument}"`);
  if (!Number.isInteger(layer) || layer < 0 || layer > TOP_LAYER)
    throw new Error(`There is no layer ${layer}`);
  return { legato: DEFAULT_LEGATO, ...part, instrument, layer };
}

function isInstrument(name: string): name is InstrumentName {
  return Object.hasOwn(INSTRUMENTS, name);
}

/** A cue is a phrase's name and, optionally, semitones to move it by: `theme -12`. */
function findPhrase(file: TuneFile, cue: string): Note[][] {
  const [, name = '', semitones = 0] = /^(\S+)(?: ([+-]\d+))?$/.exec(cue) ?? [];
  const lines = file.phrases[name];
  if (!lines) throw new Error(`There is no phrase for the cue "${cue}"`);
  return parsePhrase(lines.join('|')).map((notes) =>
    notes.map((note) => ({ ...note, pitch: note.pitch + Number(semitones) })),
  );
}
