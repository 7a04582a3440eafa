/** Where text stops being JSON. Engines say so in English, each in its own way, or not at all. */
import { visit } from 'jsonc-parser';

/**
 * Both count from 1. The text has to have been through a meter, as the parser recurses, and to be
 * no more than a file: spaces and escapes cost it some thirty times their size in memory.
 */
export function placeOfFault(text: string): { line: number; column: number } {
  const place = { line: 1, column: 1 };
  const onError = (_code: unknown, _at: number, _length: number, line: number, column: number) => {
    // Left alone, it would carry on and report every later fault too.
    throw Object.assign(place, { line: line + 1, column: column + 1 });
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch (thrown) {
    if (thrown !== place) throw thrown;
  }
  return place;
}
