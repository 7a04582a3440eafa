import filenamify from 'filenamify/browser';

/** At four bytes each, these and an extension fit the 255 bytes that file systems allow. */
const MAX_STEM_CHARACTERS = 48;
const MAX_NAME_LENGTH = 120;

/** Turns any text that ends in an extension into a file name that is harmless on every system. */
export function plainFileName(suggested: string): string {
  const extension = /\.[a-z0-9]{1,10}$/i.exec(suggested)?.[0] ?? '';
  const title = suggested
    .slice(0, suggested.length - extension.length)
    // A leading dot would hide the file, and a leading dash would look like an option.
    .replace(/^[^\p{Letter}\p{Number}\p{Extended_Pictographic}]+/u, '');
  const stem = [...title].slice(0, MAX_STEM_CHARACTERS).join('') || 'hallowmaze';
  return filenamify(stem + extension, { replacement: '_', maxLength: MAX_NAME_LENGTH });
}
