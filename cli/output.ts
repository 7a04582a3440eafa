import { once } from 'node:events';

/** Waits for a slow reader, so that a long trace never piles up in memory. */
export async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

/** A file's name is someone's text too, and may not steer the terminal. */
export function aboutFile(file: string, message: string): string {
  return `${file}: ${message}`.replace(/\p{Cc}/gu, '\uFFFD');
}
