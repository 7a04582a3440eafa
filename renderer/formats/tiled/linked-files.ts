/** The files that a map names and keeps apart from itself: tilesets and templates. */
import { FileError } from '../file-error';

export interface LinkedFile {
  /** As the map names it, or without its folder. */
  name: string;
  bytes: Uint8Array | null;
}

export function linkedFile(files: readonly LinkedFile[], source: string): LinkedFile | undefined {
  return (
    files.find(({ name }) => name === source) ?? files.find(({ name }) => isSameName(name, source))
  );
}

export function baseNameOf(source: string): string {
  return source.slice(Math.max(source.lastIndexOf('/'), source.lastIndexOf('\\')) + 1);
}

/** Whatever the folder of `source`, and in either case. */
export function isSameName(name: string, source: string): boolean {
  return name.toLowerCase() === baseNameOf(source).toLowerCase();
}

/** A map opens without a file that is damaged. */
export function unlessRefused<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileError) return null;
    throw error;
  }
}
