// What the page sends is `unknown` until it has been through one of these.
import type { Copies } from '../renderer/platform/platform';

/** In one message. It is more than any file but a backup, which goes in pieces. */
export const MAX_BYTES = 64 * 1024 * 1024;
export const MAX_CHARACTERS = 16_000_000;

export function checkedBoolean(value: unknown): boolean {
  if (typeof value !== 'boolean') throw new TypeError('Expected true or false.');
  return value;
}

export function checkedCount(value: unknown): number {
  if (typeof value !== 'number' || !Number.isSafeInteger(value) || value < 0)
    throw new TypeError('Expected a whole number from 0.');
  return value;
}

export function checkedText(value: unknown): string {
  if (typeof value !== 'string' || value.length > MAX_CHARACTERS) {
    throw new TypeError(`Expected text of at most ${MAX_CHARACTERS} characters.`);
  }
  return value;
}

export function checkedCopy(value: unknown): keyof Copies {
  if (value !== 'current' && value !== 'previous')
    throw new TypeError('Expected "current" or "previous".');
  return value;
}

export function checkedBytes(value: unknown): Uint8Array {
  if (!(value instanceof Uint8Array) || value.length > MAX_BYTES) {
    throw new TypeError(`Expected at most ${MAX_BYTES} bytes.`);
  }
  return value;
}

export function checkedExtensions(value: unknown): string[] {
  if (!Array.isArray(value) || !value.every((item) => /^\.?[a-z0-9]+$/.test(checkedText(item)))) {
    throw new TypeError('Expected a list of extensions.');
  }
  return value;
}
