/**
 * Parsed, three bytes of JSON can take sixty of memory, and deflated they take next to none of a
 * file. So the text is measured before it is parsed.
 *
 * jsonc-parser's scanner will not do for this. It needs the whole text, where this refuses while it
 * is still being inflated, and it builds each token: 64 MB of spaces take it 2 GB and seven seconds.
 */
import { FileError } from './file-error';

/** Each is beyond what ten hours of any game come to. */
const MOST = { depth: 128, items: 2_200_000, parts: 1_000_000, fields: 4_000_000 };

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE, END_BRACKET, END_BRACE] = Array.from(
  '"\\,[{]}',
  (mark) => mark.charCodeAt(0),
);
/** By character code. A number that is not plain digits can take as much memory as a field. */
const COUNTS_AS_FIELD = Array.from({ length: 128 }, (_, code) =>
  ':-.eE'.includes(String.fromCharCode(code)),
);

/**
 * Returns a function that takes the text piece by piece, and throws a `FileError` as soon as it is
 * out of bounds. Whether it is JSON at all is for the parser to say.
 */
export function createJsonMeter(): (piece: string) => void {
  /** For each list or object that is open, the items so far of the one that holds it. */
  const outerItems: number[] = [];
  let [items, parts, fields] = [0, 0, 0];
  let [isQuoted, isEscaped] = [false, false];
  return (piece) => {
    for (let at = 0; at < piece.length; at++) {
      const code = piece.charCodeAt(at);
      if (isEscaped) isEscaped = false;
      else if (code === QUOTE) isQuoted = !isQuoted;
      else if (isQuoted) isEscaped = code === BACKSLASH;
      else if (code === COMMA) {
        if (++items >= MOST.items) refuse('problem.jsonTooLong', MOST.items);
      } else if (code === BRACKET || code === BRACE) {
        if (++parts > MOST.parts) refuse('problem.jsonTooManyParts', MOST.parts);
        if (outerItems.push(items) > MOST.depth) refuse('problem.jsonTooDeep', MOST.depth);
        items = 0;
      } else if (code === END_BRACKET || code === END_BRACE) {
        items = outerItems.pop() ?? 0;
      } else if (COUNTS_AS_FIELD[code] && ++fields > MOST.fields) {
        refuse('problem.jsonTooManyFields', MOST.fields);
      }
    }
  };
}

function refuse(key: FileError['problem']['key'], limit: number): never {
  throw new FileError(key, { limit });
}
