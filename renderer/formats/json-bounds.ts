/**
 * Parsed, three bytes of JSON can take sixty of memory, and deflated they take next to none of a
 * file. So the text is measured before it is parsed.
 */
import { FileError } from './file-error';

/** Each is beyond what ten hours of any game come to. */
const MOST = { depth: 128, items: 2_200_000, parts: 1_000_000, fields: 4_000_000 };

const [QUOTE, BACKSLASH, COMMA, COLON, BRACKET, BRACE, END_BRACKET, END_BRACE] = Array.from(
  '"\\,:[{]}',
  (mark) => mark.charCodeAt(0),
);

/** Throws a `FileError`. Whether the text is JSON at all is for the parser to say. */
export function checkJsonBounds(text: string): void {
  /** For each list or object that is open, the items so far of the one that holds it. */
  const outerItems: number[] = [];
  let [items, parts, fields] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    switch (text.charCodeAt(at)) {
      case COMMA:
        if (++items >= MOST.items) refuse('problem.jsonTooLong', MOST.items);
        break;
      case QUOTE:
        at = endOfString(text, at);
        break;
      case COLON:
        if (++fields > MOST.fields) refuse('problem.jsonTooManyFields', MOST.fields);
        break;
      case BRACKET:
      case BRACE:
        if (++parts > MOST.parts) refuse('problem.jsonTooManyParts', MOST.parts);
        if (outerItems.push(items) > MOST.depth) refuse('problem.jsonTooDeep', MOST.depth);
        items = 0;
        break;
      case END_BRACKET:
      case END_BRACE:
        items = outerItems.pop() ?? 0;
    }
  }
}

function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text.charCodeAt(at) !== QUOTE)
    at += text.charCodeAt(at) === BACKSLASH ? 2 : 1;
  return at;
}

function refuse(key: FileError['problem']['key'], limit: number): never {
  throw new FileError(key, { limit });
}
