import type * as z from 'zod/mini';
import { cutTo } from '../maze/names';
import { FileError } from './file-error';
import { createJsonMeter } from './json-bounds';
import { placeOfFault } from './json-fault';

export function parseJsonObject(text: string): Record<string, unknown> {
  createJsonMeter()(text);
  const trimmed = text.trim();
  if (trimmed === '') throw new FileError('problem.emptyFile');
  if (!trimmed.startsWith('{')) {
    throw new FileError('problem.notAnObject', { start: excerpt(trimmed.split(/[\r\n]/, 1)[0]!) });
  }
  try {
    return JSON.parse(trimmed);
  } catch {
    throw new FileError('problem.badJson', placeOfFault(text));
  }
}

export function validate<T>(schema: z.ZodMiniType<T>, data: unknown): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const issue = result.error.issues[0]!;
  const field = excerpt(issue.path.join('.'), 80);
  if (issue.code === 'too_big' && issue.origin === 'array')
    throw new FileError('problem.tooManyItems', { field, limit: Number(issue.maximum) });
  throw new FileError('problem.badField', { field });
}

/** A piece of someone's file that is short and tame enough to quote, in a terminal too. */
export function excerpt(text: string, length = 30): string {
  const start = cutTo(text, length).replace(/(?!\u200D)\p{C}/gu, '\uFFFD');
  return text.length > length ? `${start}…` : start;
}
