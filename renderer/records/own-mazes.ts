/** The mazes in the workshop, each a document. */
import * as z from 'zod/mini';
import { checksum } from '../formats/checksum';
import { FileError } from '../formats/file-error';
import { fromShareCode } from '../formats/share-code';
import { MAX_FILE_BYTES } from '../formats/text-file';
import type { Maze } from '../maze/maze';
import type { DocumentKind } from './document-kind';
import { union } from './merging';

const storedMaze = z.object({
  /** Share codes. One that has never been saved is only a draft. */
  saved: z.nullable(z.string()),
  draft: z.nullable(z.string()),
  /** Those of both codes, so that its score tables are known without unpacking it. */
  layouts: z.tuple([z.nullable(z.string()), z.nullable(z.string())]),
  /** Those that it has had before and that have scores, the latest last. */
  earlierLayouts: z.array(z.string()),
  /** The highest is listed first. */
  place: z.number().check(z.gte(0), z.lte(1e12)),
  isDeleted: z.boolean(),
});

export type StoredMaze = z.infer<typeof storedMaze>;
export type Codes = Pick<StoredMaze, 'saved' | 'draft'>;

export function haveSameCodes(a: Codes, b: Codes | undefined): boolean {
  return a.saved === b?.saved && a.draft === b.draft;
}

export const OWN_MAZE: DocumentKind<StoredMaze> = {
  name: 'own',
  schema: storedMaze,
  migrations: [(own) => ({ ...own, earlierLayouts: [] })],
  maxCharacters: MAX_FILE_BYTES,
  merge(stored, incoming, base) {
    const both = {
      isDeleted: stored.isDeleted && incoming.isDeleted,
      earlierLayouts: union(stored.earlierLayouts, incoming.earlierLayouts),
    };
    if (haveSameCodes(incoming, stored) || haveSameCodes(incoming, base))
      return { value: { ...stored, ...both } };
    if (haveSameCodes(stored, base)) return { value: { ...incoming, ...both } };
    return { value: stored, copy: incoming };
  },
};

/** `null` if there is no code, or it cannot be read. */
export function mazeIn(code: string | null): Maze | null {
  try {
    return code === null ? null : fromShareCode(code);
  } catch (error) {
    if (error instanceof FileError) return null;
    throw error;
  }
}

/** The same for any two mazes that play the same, whatever they are called. */
export function layoutOf({ width, tiles, heights }: Maze): string {
  return checksum(new TextEncoder().encode(`${width} ${tiles} ${heights}`)).toString(36);
}

export function layoutsOf({ saved, draft }: Codes): StoredMaze['layouts'] {
  const [first, second] = [mazeIn(saved), mazeIn(draft)];
  return [first && layoutOf(first), second && layoutOf(second)];
}
