/** A backup is too big to be one string, one buffer or one message, so it goes about in pieces. */

export const PIECE_BYTES = 4 * 1024 * 1024;

/** A file to be read. Plain functions, here and below, are what can cross the shell's bridge. */
export interface FileInPieces {
  size: number;
  /** Up to `PIECE_BYTES` from there on. Rejects if the file has gone or been changed. */
  read(offset: number): Promise<Uint8Array>;
}

/** A file to be written: gives the next piece, or `null` after the last. */
export type NextPiece = () => Promise<Uint8Array | null>;

export function inPieces(blob: Blob): FileInPieces {
  return {
    size: blob.size,
    read: async (offset) =>
      new Uint8Array(await blob.slice(offset, offset + PIECE_BYTES).arrayBuffer()),
  };
}
