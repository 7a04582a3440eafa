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

export function download(suggestedName: string, bytes: Uint8Array): void {
  const link = document.createElement('a');
  link.download = plainFileName(suggestedName);
  // With no type, a browser may take the bytes for text and add ".txt" to the name.
  link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: 'application/octet-stream' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
}
