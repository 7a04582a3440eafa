/** The two copies of the profile as stored; `null` where there is none. */
export interface StoredProfile {
  current: string | null;
  previous: string | null;
}

/** Keeps text safe. What the text means is the business of `formats/profile.ts`. */
export interface ProfileStorage {
  /** Rejects if a copy exists but cannot be read, so that the caller does not write over it. */
  read(): Promise<StoredProfile>;
  /**
   * Replaces the current copy atomically; what it replaces becomes the previous copy. Writes land
   * in the order they were asked for, and one asked for while the page closes still lands.
   */
  write(text: string): Promise<void>;
  /** Moves a damaged copy out of the way, where it is kept and never overwritten. */
  setAside(copy: keyof StoredProfile): Promise<void>;
  /** Reports what a second window of the game writes, so that neither undoes the other. */
  onChangedElsewhere(listener: (text: string) => void): void;
}

/** What the game needs from whatever it runs in: the desktop shell or a plain browser. */
export interface Platform {
  profile: ProfileStorage;
  /** Whether sound may start before the player has pressed anything. */
  allowsAutoplay: boolean;
  /** Keeps the display awake, since a gamepad does not count as activity. */
  keepAwake(awake: boolean): void;
  setFullScreen(on: boolean): void;
  /** Reports the state at once, and then each change, whoever made it. */
  onFullScreen(listener: (on: boolean) => void): void;
  /** Closes the game. A browser may refuse to close a tab, in which case nothing happens. */
  quit(): void;
}
