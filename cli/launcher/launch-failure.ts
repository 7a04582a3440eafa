/** An expected reason why the game cannot start one way, worded for the player as one clause. */
export class LaunchFailure extends Error {}
