/** What the player is told of. A `part` is any document but the profile. */
export type Trouble =
  | 'restored'
  | 'reset'
  | 'newer'
  | 'unreadable'
  | 'partRestored'
  | 'partReset'
  | 'partLocked'
  | 'copied';

export type Report = (trouble: Trouble) => void;
