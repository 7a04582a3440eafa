function isShelfName(name: unknown): name is string {
  return typeof name === 'string' && /^[a-z0-9-]{1,100}$/.test(name);
}

export function checkedShelfName(name: unknown): string {
  if (!isShelfName(name)) throw new TypeError('A shelf name is 1 to 100 of a-z, 0-9 and "-".');
  return name;
}
