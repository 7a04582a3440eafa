/** The packs in the workshop, each a document. */
import { dequal } from 'dequal/lite';
import { strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { checksum } from '../formats/checksum';
import { MAX_FILE_BYTES } from '../formats/text-file';
import { LIMITS } from '../maze/maze';
import { PACK_LIMITS, type Pack } from '../maze/pack';
import type { DocumentKind } from './document-kind';
import { union } from './merging';
import { layoutOf } from './own-mazes';

const name = z.string().check(z.maxLength(LIMITS.nameLength));

const storedPack = z.object({
  name,
  author: name,
  /** Share codes: copies, so that nothing done to a maze in My Mazes changes a pack. */
  mazes: z.array(z.string()).check(z.maxLength(PACK_LIMITS.mazes)),
  /** Its campaign's name, so that its progress and tables are known without unpacking it. */
  ranking: z.string(),
  /** Those that it has had before and that have scores, the latest last. */
  earlierRankings: z.array(z.string()),
  /** The highest is listed first. */
  place: z.number().check(z.gte(0), z.lte(1e12)),
});

export type StoredPack = z.infer<typeof storedPack>;
export type PackContents = Pick<StoredPack, 'name' | 'author' | 'mazes'>;

export function haveSameContents(a: PackContents, b: PackContents | undefined): boolean {
  return a.name === b?.name && a.author === b.author && dequal(a.mazes, b.mazes);
}

export const OWN_PACK: DocumentKind<StoredPack> = {
  name: 'pack',
  schema: storedPack,
  migrations: [(own) => ({ ...own, earlierRankings: [] })],
  maxCharacters: MAX_FILE_BYTES,
  merge(stored, incoming, base) {
    const earlierRankings = union(stored.earlierRankings, incoming.earlierRankings);
    if (haveSameContents(incoming, stored) || haveSameContents(incoming, base))
      return { value: { ...stored, earlierRankings } };
    if (haveSameContents(stored, base)) return { value: { ...incoming, earlierRankings } };
    return { value: stored, copy: incoming };
  },
};

/** Names its progress, and begins its tables' names: the same for the same layouts in the same order. */
export function campaignOfPack({ mazes }: Pick<Pack, 'mazes'>): string {
  return `pack-${checksum(strToU8(mazes.map(layoutOf).join())).toString(36)}`;
}
