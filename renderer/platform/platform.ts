import type { FileInPieces, NextPiece } from './pieces';

/** The two copies of a document as stored; `null` where there is none. */
export interface Copies {
  current: string | null;
  previous: string | null;
}

/** By name. One that exists but cannot be read says so, so that it is not written over. */
export type StoredDocuments = Record<string, Copies | 'unreadable'>;

/** Keeps small named texts safe. What they mean is the business of `records/`. */
export interface DocumentStorage {
  readAll(): Promise<StoredDocuments>;
  /**
   * Replaces the current copy atomically; what it replaces becomes the previous copy, if there is
   * room. Writes land in the order they were asked for, even while the page closes.
   */
  write(name: string, text: string): Promise<void>;
  remove(name: string): Promise<void>;
  /** Moves a damaged copy out of the way, where it is kept and never overwritten. */
  setAside(name: string, copy: keyof Copies): Promise<void>;
  /** Only where a second window of the game can write too. */
  shared?: {
    /** Answers at once, so that nothing comes between it and a write. */
    read(name: string): Copies;
    onChange(listener: (name: string) => void): void;
  };
}

/** Keeps what is too bulky for a document. A name is 1 to 100 of `a-z`, `0-9` and `-`. */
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
  /** Only where `bytes` has been cut. A backup may be that big. */
  whole?: FileInPieces;
  /** Of a Tiled map: those that came with it, and those that the shell found where it says. */
  tilesets?: OpenedFile[];
}

/** What the game needs from whatever it runs in: the desktop shell or a plain browser. */
export interface Platform {
  documents: DocumentStorage;
  shelf: Shelf;
  /** Only where storage may be cleared unasked: asks that it never be. */
  persistStorage?(): void;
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
   * If a piece is rejected, so is the whole, and no file is made.
   */
  saveFile(suggestedName: string, contents: Uint8Array | NextPiece): Promise<'saved' | 'cancelled'>;
  /** Rejects if the clipboard is refused, as does `pasteText`. */
  copyText(text: string): Promise<void>;
  pasteText(): Promise<string>;
  /** Closes the game. A browser may refuse to close a tab, in which case nothing happens. */
  quit(): void;
}
