import { FileError } from './file-error';

const MAX_FILE_MEGABYTES = 8;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;

function checkFileSize(byteCount: number): void {
  if (byteCount > MAX_FILE_BYTES) {
    throw new FileError('problem.fileTooBig', { limit: MAX_FILE_MEGABYTES });
  }
}

export function decodeText(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  return decodeUtf8(bytes);
}

export function decodeUtf8(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new FileError('problem.notUtf8');
  }
}
