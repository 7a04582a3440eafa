// Synchronous for the same reasons as the documents: no overtaking, and no exit in mid-write.
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readIfPresent, replaceFile, sweepTemporaryFiles } from './whole-files';

/** Windows takes a file named `con` or `nul` for a device, whatever its extension. */
const PREFIX = 'item-';

export interface ShelfFiles {
  read(name: string): Uint8Array | null;
  write(name: string, bytes: Uint8Array): void;
  remove(name: string): void;
}

export function shelfFiles(folder: string): ShelfFiles {
  const pathOf = (name: string) => join(folder, PREFIX + name);
  sweepTemporaryFiles(folder);

  return {
    read(name) {
      const contents = readIfPresent(pathOf(name));
      // A small Buffer is a view of Node's shared pool, all of which IPC would send to the page.
      return contents && new Uint8Array(contents);
    },

    write(name, bytes) {
      mkdirSync(folder, { recursive: true });
      replaceFile(pathOf(name), bytes);
    },

    remove: (name) => rmSync(pathOf(name), { force: true }),
  };
}
