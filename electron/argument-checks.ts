// What the page sends is `unknown` until it has been through one of these.

/** Far above any real replay or maze; it only keeps a faulty page from filling the disk. */
export const MAX_BYTES = 64 * 1024 * 1024;

export function checkedBoolean(value: unknown): boolean {
  if (typeof value !== 'boolean') throw new TypeError('Expected true or false.');
  return value;
}

export function checkedText(value: unknown): string {
  if (typeof value !== 'string') throw new TypeError('Expected text.');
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
