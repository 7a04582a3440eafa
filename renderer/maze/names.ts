import { LIMITS } from './maze';

/** A maze's name, author or theme within the limit. Earlier releases had none, so none is refused. */
export function shortened(name: string): string {
  const limit = LIMITS.nameLength;
  if (name.length <= limit) return name;
  // Whether a character ends at the limit depends on the code point after it, of up to two units.
  const start = name.slice(0, limit + 2);
  const end = new Intl.Segmenter().segment(start).containing(limit)!.index;
  // A copy, as a slice would keep the whole of a huge name in memory.
  return Array.from(start.slice(0, end)).join('');
}
