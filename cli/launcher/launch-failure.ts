/** An expected reason why the game cannot start one way, worded for the player as one clause. */
export class LaunchFailure extends Error {
  /** What the player can do about it, as a sentence. */
  readonly remedy: string | undefined;

  constructor(cause: string, remedy?: string) {
    super(cause);
    this.remedy = remedy;
  }
}
