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

/** Keeps what is too bulky for the profile. A name is 1 to 100 of `a-z`, `0-9` and `-`. */
export interface Shelf {
  /** `null` if nothing has that name. */
  read(name: string): Promise<Uint8Array | null>;
  /** Replaces atomically. A write asked for while the page closes still lands. */
  write(name: string, bytes: Uint8Array): Promise<void>;
  remove(name: string): Promise<void>;
}

/** A file that the player has handed to the game. */
export interface OpenedFile {
  /** Without its folder. */
  name: string;
  /** Cut one byte past `MAX_FILE_BYTES`, so that it can be refused. `null` if it was unreadable. */
  bytes: Uint8Array | null;
}

/** What the game needs from whatever it runs in: the desktop shell or a plain browser. */
export interface Platform {
  profile: ProfileStorage;
  shelf: Shelf;
  /** Whether this page replaces one that crashed. */
  wasRestarted: boolean;
  /** Whether sound may start before the player has pressed anything. */
  allowsAutoplay: boolean;
  /** Keeps the display awake, since a gamepad does not count as activity. */
  keepAwake(awake: boolean): void;
  setFullScreen(on: boolean): void;
  /** Reports the state at once, and then each change, whoever made it. */
  onFullScreen(listener: (on: boolean) => void): void;
  /** Reports files that are double-clicked, dropped or chosen. They wait for the first listener. */
  onFileOpened(listener: (file: OpenedFile) => void): void;
  /** Asks for a file, which arrives through `onFileOpened`. An extension's dot is optional. */
  chooseFile(extensions: string[]): void;
  /**
   * Offers a file to the player, and rejects if it cannot be written. Any text will do for the
   * name, followed by its extension. A browser downloads it, and cannot tell if that is cancelled.
   */
  saveFile(suggestedName: string, bytes: Uint8Array): Promise<'saved' | 'cancelled'>;
  /** Rejects if the clipboard is refused, as does `pasteText`. */
  copyText(text: string): Promise<void>;
  pasteText(): Promise<string>;
  /** Closes the game. A browser may refuse to close a tab, in which case nothing happens. */
  quit(): void;
}
