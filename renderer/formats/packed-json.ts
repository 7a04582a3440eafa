/** JSON as deflated base 64, for bulky data inside a text file. */
import { deflateSync, strFromU8, strToU8, type DeflateOptions } from 'fflate';
import { inflateInParts } from './inflate';
import { createJsonMeter } from './json-bounds';

export function packJson(data: object, options?: DeflateOptions): string {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(data)), options), true));
}

/** `limit` is in bytes, once inflated. */
export function unpackJson(
  text: string,
  limit: number,
): Record<string, unknown> | 'damaged' | 'too big' {
  if (text.length % 4 !== 0 || !/^[A-Za-z\d+/]+={0,2}$/.test(text)) return 'damaged';
  const [decoder, meter] = [new TextDecoder(), createJsonMeter()];
  let json = '';
  const fault = inflateInParts(strToU8(atob(text), true), limit, (part) => {
    const piece = decoder.decode(part, { stream: true });
    meter(piece);
    json += piece;
  });
  if (fault) return fault;
  try {
    return json.trimStart().startsWith('{') ? JSON.parse(json) : 'damaged';
  } catch {
    // A line and column in text that nobody can open would help nobody, and be slow to find.
    return 'damaged';
  }
}
