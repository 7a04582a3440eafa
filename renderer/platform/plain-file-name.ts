import filenamify from 'filenamify/browser';

/** In UTF-16 units, cut between whole characters. With an extension, well within the 255 bytes allowed. */
const MAX_STEM_LENGTH = 48;

/** Turns any text that ends in an extension into a file name that is harmless on every system. */
export function plainFileName(suggested: string): string {
  const extension = /\.[a-z0-9]{1,10}$/i.exec(suggested)?.[0] ?? '';
  const title = suggested
    .slice(0, suggested.length - extension.length)
    // A leading dot would hide the file, and a leading dash would look like an option.
    .replace(/^[^\p{Letter}\p{Number}\p{Extended_Pictographic}]+/u, '');
  const maxLength = MAX_STEM_LENGTH + extension.length;
  const plain = (stem: string) => filenamify(stem + extension, { replacement: '_', maxLength });
  // A title may be empty, or begin with one character that is too long.
  const name = plain(title);
  return name.startsWith('.') || title === '' ? plain('hallowmaze') : name;
}
