/** Shortening people's text. A character here is what is seen as one: an emoji may be many code points. */
import { LIMITS } from './maze';

function characterStart(text: string, index: number): number {
  return new Intl.Segmenter().segment(text).containing(index)?.index ?? 0;
}

/** As many whole characters as fit the limit, which is in the units of `String.length`. */
export function cutTo(text: string, limit: number): string {
  if (text.length <= limit) return text;
  // Whether a character ends at the limit depends on the code point after it, of up to two units.
  const start = text.slice(0, limit + 2);
  // A copy, as a slice would keep the whole of a huge text in memory.
  return Array.from(start.slice(0, characterStart(start, limit))).join('');
}

export function withoutLastCharacter(text: string): string {
  return text.slice(0, characterStart(text, text.length - 1));
}

/** A maze's name, author or theme within the limit. Earlier releases had none, so none is refused. */
export function shortened(name: string): string {
  return cutTo(name, LIMITS.nameLength);
}
