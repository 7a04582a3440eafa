/**
 * Raise this with any change that makes the same set-up and commands give another game: rules,
 * tuning, shipped mazes or generators. The replays in tests/replays fail until it is raised.
 */
export const RULES_VERSION = 1;
