import { MAX_FILE_BYTES } from '../formats/text-file';

export const BACKUP_EXTENSION = '.hbackup';
export const MAX_BACKUP_MEGABYTES = 64;
export const MAX_BACKUP_BYTES = MAX_BACKUP_MEGABYTES * 1024 * 1024;

export function isBackupName(fileName: string): boolean {
  return fileName.toLowerCase().endsWith(BACKUP_EXTENSION);
}

/** A backup holds many files' worth. */
export function byteLimitFor(fileName: string): number {
  return isBackupName(fileName) ? MAX_BACKUP_BYTES : MAX_FILE_BYTES;
}
