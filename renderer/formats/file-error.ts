import type { Problem } from '../maze/problem';

/** A file that cannot be read, with a cause that can be told in the player's language. */
export class FileError extends Error {
  readonly problem: Problem;

  constructor(key: Problem['key'], values?: Problem['values'], at?: Problem['at']) {
    super(key);
    this.problem = { key, values, at };
  }
}
