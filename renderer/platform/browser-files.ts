import type { NextPiece } from './pieces';
import { plainFileName } from './plain-file-name';
import { offersTilesets } from './tiled-files';

/** A browser reads the blob some time after the click, and does not say when. */
const DOWNLOAD_LIFETIME_MS = 60_000;

export function pickFiles(extensions: string[], onPicked: (files: File[]) => void): void {
  const input = document.createElement('input');
  input.type = 'file';
  input.multiple = offersTilesets(extensions);
  input.accept = extensions.map((extension) => extension.replace(/^\.?/, '.')).join(',');
  input.addEventListener('change', () => onPicked([...input.files!]));
  input.click();
}

/** Each piece leaves the page's memory for the browser's keeping as it comes. */
export async function blobOfPieces(nextPiece: NextPiece): Promise<Blob> {
  const blobs: Blob[] = [];
  for (let piece; (piece = await nextPiece());) {
    const blob = new Blob([piece.slice()]);
    // A blob that the browser has no room for says so only when it is read.
    await blob.slice(-1).arrayBuffer();
    blobs.push(blob);
  }
  return new Blob(blobs);
}

export function download(suggestedName: string, contents: BlobPart): void {
  const link = document.createElement('a');
  link.download = plainFileName(suggestedName);
  // With no type, a browser may take the bytes for text and add ".txt" to the name.
  link.href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
}
