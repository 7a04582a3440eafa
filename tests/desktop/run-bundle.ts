import { readFileSync } from 'node:fs';
import { compileFunction } from 'node:vm';

/** Runs a CommonJS bundle afresh, with `scope` in place of the globals and `require` it would get. */
export function runBundle(file: string, scope: Record<string, unknown>): void {
  const names = { exports: {}, __filename: file, ...scope };
  const run = compileFunction(readFileSync(file, 'utf8'), Object.keys(names), { filename: file });
  run(...Object.values(names));
}
