/** A note's start and length are shares of its bar, so that it can be played at any tempo. */
export interface Note {
  /** A MIDI note number: 60 is middle C. */
  pitch: number;
  start: number;
  length: number;
}

const SEMITONES_ABOVE_C: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS: Record<string, number> = { '#': 1, '': 0, b: -1 };
const CONCERT_A = { pitch: 69, hz: 440 };

export function pitchToHz(pitch: number): number {
  return CONCERT_A.hz * 2 ** ((pitch - CONCERT_A.pitch) / 12);
}

/** Reads bars separated by `|`. A bar that is only `%` repeats the one before it. */
export function parsePhrase(text: string): Note[][] {
  const bars: Note[][] = [];
  for (const bar of text.split('|')) {
    const notes = bar.trim() === '%' ? bars.at(-1) : parseBar(bar);
    if (!notes) throw new Error(`There is no bar to repeat at the start of "${text}"`);
    bars.push(notes);
  }
  return bars;
}

/**
 * Reads symbols that share a bar equally: a note (`Bb4`), a chord (`G3+D4`), a drum hit (`x`),
 * a rest (`.`), or more of the symbol before (`-`).
 */
export function parseBar(text: string): Note[] {
  const symbols = text.trim().split(/\s+/);
  if (symbols[0] === '-') throw new Error(`There is no note to hold at the start of "${text}"`);
  return symbols.flatMap((symbol, slot) => {
    if (symbol === '.' || symbol === '-') return [];
    let slots = 1;
    while (symbols[slot + slots] === '-') slots++;
    const timing = { start: slot / symbols.length, length: slots / symbols.length };
    return symbol.split('+').map((name) => ({ pitch: parsePitch(name), ...timing }));
  });
}

function parsePitch(name: string): number {
  // Drums ignore their pitch, so any will do.
  if (name === 'x') return CONCERT_A.pitch;
  const [, letter, accidental = '', octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note`);
  return 12 * (Number(octave) + 1) + SEMITONES_ABOVE_C[letter]! + ACCIDENTALS[accidental]!;
}
