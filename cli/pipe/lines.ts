import type { Readable } from 'node:stream';

/**
 * Reads no further ahead than the stream's own buffer. A line that outgrows `limit` is given as it
 * is so far, and is the last: `node:readline` would gather it for as long as there was memory.
 */
export async function* linesOf(stream: Readable, limit: number): AsyncGenerator<string, void> {
  let rest = '';
  for await (const text of stream.setEncoding('utf8')) {
    const lines = (rest + text).split('\n');
    rest = lines.pop()!;
    yield* lines;
    if (rest.length > limit) break;
  }
  if (rest) yield rest;
}
