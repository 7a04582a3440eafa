import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { MAX_FILE_BYTES } from '../renderer/formats/text-file';
import { PIECE_BYTES } from '../renderer/platform/pieces';
import type { OpenedFile } from '../renderer/platform/platform';
import { tilesetsBeside } from './tilesets-beside';

/** As it is sent to the page. One that is over the limit comes with a ticket for reading all of it. */
export interface SentFile extends Omit<OpenedFile, 'whole'> {
  large?: { ticket: number; size: number };
}

/** The files that the player has opened. The page never sees a path. */
export interface OpenedFiles {
  add(paths: string[]): void;
  onAdded(listener: () => void): void;
  /** Those that the page has not yet taken. */
  take(): Promise<SentFile[]>;
  readPiece(ticket: number, offset: number): Promise<Uint8Array>;
}

export function openedFiles(): OpenedFiles {
  const waiting: string[] = [];
  /** By ticket. */
  const large: { path: string; mtimeMs: number }[] = [];
  let announce: (() => void) | undefined;

  async function read(path: string): Promise<SentFile> {
    const name = basename(path);
    try {
      const bytes = await readPart(path, 0, MAX_FILE_BYTES + 1);
      if (bytes.length > MAX_FILE_BYTES) {
        const { size, mtimeMs } = await stat(path);
        return { name, bytes, large: { ticket: large.push({ path, mtimeMs }) - 1, size } };
      }
      const tilesets = await tilesetsBeside(path, bytes);
      return { name, bytes, ...(tilesets.length > 0 && { tilesets }) };
    } catch {
      return { name, bytes: null };
    }
  }

  return {
    add(paths) {
      waiting.push(...paths);
      announce?.();
    },
    onAdded: (listener) => void (announce = listener),
    take: () => Promise.all(waiting.splice(0).map(read)),
    async readPiece(ticket, offset) {
      const file = large[ticket];
      if (!file) throw new Error('No file has that ticket.');
      try {
        if ((await stat(file.path)).mtimeMs === file.mtimeMs)
          return await readPart(file.path, offset, PIECE_BYTES);
      } catch {
        // The system's message would name the path.
      }
      throw new Error('The file has gone or been changed.');
    },
  };
}

async function readPart(path: string, offset: number, length: number): Promise<Uint8Array> {
  // `end` is inclusive. With no `start`, what cannot seek can be read too, such as a pipe.
  const range = { start: offset || undefined, end: offset + length - 1 };
  return new Uint8Array(await buffer(createReadStream(path, range)));
}
