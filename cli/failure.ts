import { getSystemErrorMap } from 'node:util';

export const EXIT = { fine: 0, failed: 1, badUsage: 2 } as const;

/** Ends the command with its message and no stack trace. */
export class Failure extends Error {}

/** The operating system's words for an error. Any other error is a fault of ours, and rethrown. */
export function systemCause(error: unknown): string {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  if (!cause) throw error;
  return cause;
}
