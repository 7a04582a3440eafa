import { MAX_FILE_BYTES } from '../formats/text-file';
import { inPieces } from './pieces';
import type { OpenedFile } from './platform';

/** Takes files dropped anywhere on the page, which a browser would otherwise leave the game for. */
export function onFilesDropped(page: EventTarget, listener: (files: File[]) => void): void {
  for (const type of ['dragover', 'drop']) {
    page.addEventListener(type, (event) => {
      const { dataTransfer } = event as DragEvent;
      // Dragged text is left to the text fields.
      if (!dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (type === 'drop') listener([...dataTransfer.files]);
    });
  }
}

export function readPageFiles(files: File[]): Promise<OpenedFile[]> {
  return Promise.all(
    files.map(async (file) => ({
      name: file.name,
      bytes: await bytesOf(file),
      ...(file.size > MAX_FILE_BYTES && { whole: inPieces(file) }),
    })),
  );
}

async function bytesOf(file: File): Promise<Uint8Array | null> {
  try {
    return new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
  } catch {
    // A folder, or a file that has gone since it was picked.
    return null;
  }
}
