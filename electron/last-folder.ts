import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

export interface LastFolder {
  /** `undefined` if there has been none, or it has gone, as a drive's does. */
  get(): string | undefined;
  noteFile(path: string): void;
}

/** Electron's dialogs open in Downloads unless they are told where. `record` outlasts a restart. */
export function lastFolder(record: string): LastFolder {
  let folder: string | undefined;
  try {
    folder = readFileSync(record, 'utf8');
  } catch {
    // No file has been picked yet.
  }

  return {
    get: () => (folder && existsSync(folder) ? folder : undefined),
    noteFile(path) {
      folder = dirname(path);
      try {
        writeFileSync(record, folder);
      } catch {
        // A full disk must not keep the player from the file that they picked.
      }
    },
  };
}
