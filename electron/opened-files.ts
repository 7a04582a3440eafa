import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { byteLimitFor } from '../renderer/platform/file-limits';
import type { OpenedFile } from '../renderer/platform/platform';
import { tilesetsBeside } from './tilesets-beside';

/** The files that the player has opened and the page has not yet taken. It never sees a path. */
export interface OpenedFiles {
  add(paths: string[]): void;
  onAdded(listener: () => void): void;
  take(): Promise<OpenedFile[]>;
}

export function openedFiles(): OpenedFiles {
  const waiting: string[] = [];
  let announce: (() => void) | undefined;

  return {
    add(paths) {
      waiting.push(...paths);
      announce?.();
    },
    onAdded: (listener) => void (announce = listener),
    take: () => Promise.all(waiting.splice(0).map(read)),
  };
}

async function read(path: string): Promise<OpenedFile> {
  const name = basename(path);
  try {
    // `end` is inclusive, which gives the one byte too many.
    const contents = await buffer(createReadStream(path, { end: byteLimitFor(name) }));
    const tilesets = await tilesetsBeside(path, contents);
    return { name, bytes: new Uint8Array(contents), ...(tilesets.length > 0 && { tilesets }) };
  } catch {
    return { name, bytes: null };
  }
}
