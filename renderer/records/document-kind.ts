/** What a stored document holds, and how that becomes text and comes back. */
import * as z from 'zod/mini';
import { FileError } from '../formats/file-error';
import { parseJsonObject, validate } from '../formats/json';
import { migrate, versionAfter, type Migration } from '../formats/versions';
import { PROFILE_NAME } from '../platform/document-name';

export interface DocumentKind<T> {
  /** Begins the name of each such document, and ends its `format`. */
  name: string;
  schema: z.ZodMiniType<T>;
  migrations: readonly Migration[];
  /** More than any real one has. A longer one in a backup is not looked into. */
  maxCharacters: number;
  /**
   * Brings together what is stored and what comes in: from a backup, or from a window that could not
   * save it in time. `base` is what both began as, if known. Neither's work may be lost.
   */
  merge(stored: T, incoming: T, base: T | undefined): Merged<T>;
  /** The games whose replays it needs. */
  gamesIn?(value: T, key: string): string[];
}

export interface Merged<T> {
  value: T;
  /** What could not be worked in, and is to be a document of its own. */
  copy?: T;
}

/** The key tells one document of a kind from another. There is only one profile. */
export function documentName(kind: { name: string }, key: string): string {
  return kind.name === PROFILE_NAME ? kind.name : `${kind.name}-${key}`;
}

/** Checked on the way out too, so that a fault in the game cannot spoil a good file. */
export function documentOf<T>(kind: DocumentKind<T>, value: T): object {
  const version = versionAfter(kind.migrations);
  return { format: `hallowmaze/${kind.name}`, version, ...validate(kind.schema, value) };
}

export function formatDocument<T>(kind: DocumentKind<T>, value: T): string {
  return JSON.stringify(documentOf(kind, value));
}

const header = z.looseObject({ format: z.string(), version: z.int().check(z.positive()) });

export function parseDocument<T>(
  kind: DocumentKind<T>,
  text: string,
): { value: T } | 'newer' | 'damaged' {
  try {
    const data = validate(header, parseJsonObject(text));
    if (data.format !== `hallowmaze/${kind.name}`) return 'damaged';
    return { value: validate(kind.schema, migrate(data, data.version, kind.migrations)) };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return error.problem.key === 'problem.newerVersion' ? 'newer' : 'damaged';
  }
}
