/** JSON as deflated base 64, for bulky data inside a text file. */
import { deflateSync, strFromU8, strToU8, type DeflateOptions } from 'fflate';
import { inflate } from './inflate';
import { parseJsonObject } from './json';

export function packJson(data: object, options?: DeflateOptions): string {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(data)), options), true));
}

/** `limit` is in bytes, once inflated. */
export function unpackJson(
  text: string,
  limit: number,
): Record<string, unknown> | 'damaged' | 'too big' {
  if (text.length % 4 !== 0 || !/^[A-Za-z\d+/]+={0,2}$/.test(text)) return 'damaged';
  const bytes = inflate(strToU8(atob(text), true), limit);
  return typeof bytes === 'string' ? bytes : parseJsonObject(strFromU8(bytes));
}
