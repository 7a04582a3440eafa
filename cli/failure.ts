export const EXIT = { fine: 0, failed: 1, badUsage: 2 } as const;

/** Ends the command with its message and no stack trace. */
export class Failure extends Error {}
