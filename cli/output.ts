import { once } from 'node:events';
import { EXIT } from './failure';

let outlivesReader = false;

/** Whether the error is only that the other end of a pipe or socket has closed. */
export function isHangUp(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'EPIPE' || code === 'ECONNRESET';
}

/** A reader such as `head` may close the pipe once it has seen enough. */
export function onOutputError(error: Error): void {
  if (!isHangUp(error)) {
    console.error(`hallowmaze: ${error.message}`);
    process.exit(EXIT.failed);
  }
  if (!outlivesReader) process.exit(EXIT.fine);
}

/** For a command that has work to finish when its reader has gone. It prints with `tryToPrint`. */
export function outliveReader(): void {
  outlivesReader = true;
}

/** Resolves once the line is on its way, or to `false` if the reader has gone. */
export function tryToPrint(line: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(`${line}\n`, (error) => resolve(!error)));
}

/** Waits for a slow reader, so that a long trace never piles up in memory. */
export async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

/** A file's name is someone's text too, and may not steer the terminal. */
export function aboutFile(file: string, message: string): string {
  return `${file}: ${message}`.replace(/\p{Cc}/gu, '\uFFFD');
}
