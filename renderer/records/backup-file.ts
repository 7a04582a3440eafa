/**
 * `.hbackup`: one JSON object, with every document by name and every replay by game. It is written
 * (`backup-writer.ts`) and read (`backup-reader.ts`) a piece at a time.
 */
import { documentName, type DocumentKind } from './document-kind';
import { OWN_MAZE } from './own-mazes';
import { OWN_PACK } from './own-packs';
import { PROFILE } from './profile';
import { SAVED_GAME } from './saved-games';
import { FRIENDS, RECENT, SCORES } from './scores';

export const BACKUP_EXTENSION = '.hbackup';
export const BACKUP_FORMAT = 'hallowmaze/backup';
export const BACKUP_VERSION = 1;

/** Besides the profile. Mazes and packs come before their tables, which are not kept without them. */
export const KINDS: DocumentKind<unknown>[] = [
  OWN_MAZE,
  OWN_PACK,
  SAVED_GAME,
  SCORES,
  FRIENDS,
  RECENT,
];

export interface Item<T = unknown> {
  kind: DocumentKind<T>;
  key: string;
  value: T;
}

/** A document whose kind is a newer version's has none here. */
export function kindAndKeyOf(name: string): { kind?: DocumentKind<unknown>; key: string } {
  const key = name.replace(/^[a-z]+-?/, '');
  return { kind: [PROFILE, ...KINDS].find((it) => documentName(it, key) === name), key };
}
