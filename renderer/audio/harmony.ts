/** A tune's chords, and the notes that a part which follows them takes from each. */
import {
  type Note,
  parseBars,
  parseSymbols,
  semitonesAboveC,
  type Step,
  type Timed,
} from './notation';

export interface Chord extends Timed {
  /** Semitones above C, from 0 to 11. The root is first. */
  tones: number[];
}

/** Semitones above the root, by what follows its name. */
const QUALITIES: Record<string, number[]> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  '7': [0, 4, 7, 10],
  '5': [0, 7],
  dim: [0, 3, 6],
  aug: [0, 4, 8],
};

/**
 * Steps count up from F3 whatever the root, so a figure stays in one register and each voice moves
 * little from chord to chord.
 */
const LOWEST_STEP = 53;
/** D2. */
const LOWEST_ROOT = 38;

/** Reads bars of chords' names, such as `Gm | % | A7 D`. */
export function parseHarmony(text: string): Chord[][] {
  return parseBars(text, (bar) =>
    parseSymbols(bar).map(({ symbol, ...timing }) => ({ tones: tonesOf(symbol), ...timing })),
  );
}

function tonesOf(name: string): number[] {
  const [, root = '', quality = ''] = /^([A-G][#b]?)(.*)$/.exec(name) ?? [];
  if (!root || !Object.hasOwn(QUALITIES, quality)) throw new Error(`"${name}" is not a chord`);
  return QUALITIES[quality]!.map((interval) => (semitonesAboveC(root) + interval + 12) % 12);
}

/** A step takes its pitch from the chord that it starts in, and ends with that chord at the latest. */
export function voice({ step, start, length }: Step, chords: readonly Chord[]): Note {
  const chord = chords.find((it) => it.start <= start && start < endOf(it));
  if (!chord) throw new Error(`There is no chord for the step "${step}"`);
  return { pitch: pitchOf(step, chord), start, length: Math.min(length, endOf(chord) - start) };
}

/** A hair early, since shares of a bar such as thirds do not add up exactly. */
function endOf({ start, length }: Chord): number {
  return start + length - 1e-9;
}

function pitchOf(step: Step['step'], { tones }: Chord): number {
  const firstFrom = (lowest: number, tone: number) => lowest + ((tone - (lowest % 12) + 12) % 12);
  if (step === 'r') return firstFrom(LOWEST_ROOT, tones[0]!);
  if (step === 'R') return firstFrom(LOWEST_ROOT, tones[0]!) + 12;
  const octave = tones.map((tone) => firstFrom(LOWEST_STEP, tone)).sort((a, b) => a - b);
  return octave[(step - 1) % octave.length]! + 12 * Math.floor((step - 1) / octave.length);
}
