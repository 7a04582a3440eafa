import { type Chord, parseHarmony, voice } from './harmony';
import { LAYERS, type TuneLayer } from './layers';
import { type Note, parsePhrase, type Step } from './notation';
import { type InstrumentName, INSTRUMENTS } from './synth/instruments';

const PLACE_TUNES = ['graveyard', 'patch', 'manor', 'marsh', 'catacombs', 'hallows'] as const;
const KEEPER_TUNES = ['sexton', 'scarecrow', 'dowager', 'eel', 'moth', 'hollow-king'] as const;

/** The tunes that are written in every layer. */
export const LAYERED_TUNES = [...PLACE_TUNES, ...KEEPER_TUNES] as const;

/** The tunes that are played in a maze. Each has a layer for a fright. */
export const MAZE_TUNES = [
  ...LAYERED_TUNES,
  'rooftops',
  'harvest',
  'mountain-king',
  'danse',
] as const;

export const TUNE_NAMES = [...MAZE_TUNES, 'sunrise', 'title', 'victory'] as const;

export type MazeTune = (typeof MAZE_TUNES)[number];
export type TuneName = (typeof TUNE_NAMES)[number];

/** A file in assets/tunes. docs/maintainers/sound.md explains each field. */
export interface TuneFile {
  beatsPerBar: number;
  beatsPerMinute: { calm: number; urgent: number };
  resumes: boolean;
  reverb: number;
  parts: Record<
    string,
    { instrument: string; level: number; pan: number; legato?: number; layer?: TuneLayer }
  >;
  phrases: Record<string, string[]>;
  harmonies?: Record<string, string>;
  throughout?: Record<string, string>;
  sections: Record<string, string>[];
}

interface TunePart {
  instrument: InstrumentName;
  level: number;
  pan: number;
  /** The share of its written length for which a note is held. */
  legato: number;
  layer: TuneLayer;
}

/** What one part plays in one bar. */
export interface Line {
  part: TunePart;
  notes: Note[];
}

interface Bar {
  /** None, in a section that names no harmony. */
  chords: Chord[];
  lines: Line[];
}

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
  const bars = file.sections.flatMap((_, index) => arrangeSection(file, index));
  return { beatsPerBar, beatsPerMinute, resumes, reverb, bars };
}

function arrangeSection(file: TuneFile, index: number): Bar[] {
  const { harmony: harmonyName, ...cues } = file.sections[index]!;
  const harmony = harmonyName ? findHarmony(file, harmonyName) : undefined;
  const lines = Object.entries({ ...file.throughout, ...cues }).map(([name, cue]) => ({
    part: findPart(file, name),
    loops: !(name in cues),
    ...findPhrase(file, cue),
  }));
  const length = harmony?.length ?? lines.find(({ loops }) => !loops)?.bars.length ?? 0;
  const fits = ({ loops, bars }: (typeof lines)[number]) =>
    loops ? length % bars.length === 0 : length === bars.length;
  if (!lines.every(fits)) throw new Error(`The parts of section ${index + 1} differ in length`);

  return Array.from({ length }, (_, bar) => {
    const chords = harmony?.[bar] ?? [];
    return {
      chords,
      lines: lines.map(({ part, bars, semitones }) => ({
        part,
        notes: bars[bar % bars.length]!.map((written) => {
          const note = 'step' in written ? voice(written, chords) : written;
          return { ...note, pitch: note.pitch + semitones };
        }),
      })),
    };
  });
}

function findHarmony(file: TuneFile, name: string): Chord[][] {
  const text = file.harmonies?.[name];
  if (!text) throw new Error(`There is no harmony called "${name}"`);
  return parseHarmony(text);
}

function findPart(file: TuneFile, name: string): TunePart {
  const part = file.parts[name];
  if (!part) throw new Error(`There is no part called "${name}"`);
  const { instrument, layer = 0 } = part;
  if (!isInstrument(instrument)) throw new Error(`There is no instrument called "${instrument}"`);
  if (!LAYERS.includes(layer)) throw new Error(`There is no layer ${layer}`);
  return { legato: DEFAULT_LEGATO, ...part, instrument, layer };
}

function isInstrument(name: string): name is InstrumentName {
  return Object.hasOwn(INSTRUMENTS, name);
}

/** A cue is a phrase's name and, optionally, semitones to move it by: `theme -12`. */
function findPhrase(file: TuneFile, cue: string): { bars: (Note | Step)[][]; semitones: number } {
  const [, name = '', semitones = 0] = /^(\S+)(?: ([+-]\d+))?$/.exec(cue) ?? [];
  const lines = file.phrases[name];
  if (!lines) throw new Error(`There is no phrase for the cue "${cue}"`);
  return { bars: parsePhrase(lines.join('|')), semitones: Number(semitones) };
}
