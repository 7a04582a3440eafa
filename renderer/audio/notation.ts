/** A start and a length are shares of their bar, so that it can be played at any tempo. */
export interface Timed {
  start: number;
  length: number;
}

export interface Note extends Timed {
  /** A MIDI note number: 60 is middle C. */
  pitch: number;
}

/** A note of whichever chord is sounding: its nth from below, or its root in the bass or an octave up. */
export interface Step extends Timed {
  step: number | 'r' | 'R';
}

const SEMITONES_ABOVE_C: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS: Record<string, number> = { '#': 1, '': 0, b: -1 };
const CONCERT_A = { pitch: 69, hz: 440 };

export function pitchToHz(pitch: number): number {
  return CONCERT_A.hz * 2 ** ((pitch - CONCERT_A.pitch) / 12);
}

/** Of a letter and any accidental. */
export function semitonesAboveC(name: string): number {
  return SEMITONES_ABOVE_C[name.charAt(0)]! + ACCIDENTALS[name.slice(1)]!;
}

/** Reads bars separated by `|`. A bar that is only `%` repeats the one before it. */
export function parseBars<Bar>(text: string, read: (bar: string) => Bar): Bar[] {
  const bars: Bar[] = [];
  for (const written of text.split('|')) {
    const bar = written.trim() === '%' ? bars.at(-1) : read(written);
    if (!bar) throw new Error(`There is no bar to repeat at the start of "${text}"`);
    bars.push(bar);
  }
  return bars;
}

/** Reads symbols that share a bar equally. `.` is a rest, and `-` more of the symbol before. */
export function parseSymbols(text: string): (Timed & { symbol: string })[] {
  const symbols = text.trim().split(/\s+/);
  if (symbols[0] === '-') throw new Error(`There is no note to hold at the start of "${text}"`);
  return symbols.flatMap((together, slot) => {
    if (together === '.' || together === '-') return [];
    let slots = 1;
    while (symbols[slot + slots] === '-') slots++;
    const timing = { start: slot / symbols.length, length: slots / symbols.length };
    return together.split('+').map((symbol) => ({ symbol, ...timing }));
  });
}

/** Reads one bar of notes (`Bb4`), chords (`G3+D4`) and drum hits (`x`). */
export function parseBar(text: string): Note[] {
  return parseSymbols(text).map(({ symbol, ...timing }) => ({
    pitch: parsePitch(symbol),
    ...timing,
  }));
}

/** Reads bars of those, and of steps (`3`, `r`). */
export function parsePhrase(text: string): (Note | Step)[][] {
  return parseBars(text, (bar) =>
    parseSymbols(bar).map(({ symbol, ...timing }): Note | Step => {
      if (symbol === 'r' || symbol === 'R') return { step: symbol, ...timing };
      if (/^[1-9]$/.test(symbol)) return { step: Number(symbol), ...timing };
      return { pitch: parsePitch(symbol), ...timing };
    }),
  );
}

function parsePitch(symbol: string): number {
  // Drums ignore their pitch, so any will do.
  if (symbol === 'x') return CONCERT_A.pitch;
  const [, name, octave] = /^([A-G][#b]?)(\d)$/.exec(symbol) ?? [];
  if (!name) throw new Error(`"${symbol}" is not a note`);
  return 12 * (Number(octave) + 1) + semitonesAboveC(name);
}
