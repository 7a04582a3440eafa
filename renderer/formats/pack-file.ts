/** `.hpack`: a name, and a list of mazes that are each written as an `.hmaze` file is. */
import * as z from 'zod/mini';
import type { Maze } from '../maze/maze';
import { shortened } from '../maze/names';
import { excessOf, PACK_LIMITS, type Pack } from '../maze/pack';
import { FileError } from './file-error';
import { fieldsOf, hmazeOf, mazeFromHmaze } from './hmaze';
import { parseJsonObject, validate } from './json';
import { decodeText } from './text-file';
import { migrate, versionAfter, type Migration } from './versions';

export const PACK_EXTENSION = '.hpack';

const FORMAT = 'hallowmaze/pack';
const MIGRATIONS: readonly Migration[] = [];

const header = z.object({ version: z.int().check(z.positive()) });
const body = z.object({
  name: z.string(),
  author: z.nullish(z.string()),
  // Its length is looked at before anything in it.
  mazes: z.custom<unknown[]>(Array.isArray),
});

export function isPackName(fileName: string): boolean {
  return fileName.toLowerCase().endsWith(PACK_EXTENSION);
}

/** Throws a `FileError`. Whether it is fit to play is for `checkPack` to say. */
export function parsePack(bytes: Uint8Array): Pack {
  const data = fieldsOf(FORMAT, parseJsonObject(decodeText(bytes)));
  if (!data) throw new FileError('problem.notAPack', { format: FORMAT });
  const { version } = validate(header, data);
  const { name, author, mazes: listed } = validate(body, migrate(data, version, MIGRATIONS));
  if (listed.length > PACK_LIMITS.mazes)
    throw new FileError('problem.packTooLong', { limit: PACK_LIMITS.mazes });

  const mazes: Maze[] = [];
  for (const document of listed) {
    mazes.push(readNight(document, mazes.length + 1));
    const excess = excessOf(mazes);
    if (excess) throw new FileError(excess.key, excess.values);
  }
  return { name: shortened(name), ...(author ? { author: shortened(author) } : {}), mazes };
}

function readNight(document: unknown, night: number): Maze {
  try {
    return mazeFromHmaze(typeof document === 'object' ? { ...document } : {});
  } catch (error) {
    if (error instanceof FileError) error.problem.night = night;
    throw error;
  }
}

export function formatPack({ name, author, mazes }: Pack): Uint8Array<ArrayBuffer> {
  const version = versionAfter(MIGRATIONS);
  const file = { format: FORMAT, version, name, author, mazes: mazes.map(hmazeOf) };
  return new TextEncoder().encode(`${JSON.stringify(file, null, 2)}\n`);
}
