import { once } from 'node:events';

/** Waits for a slow reader, so that a long trace never piles up in memory. */
export async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}
