import type { Recording } from './recording';
import type { SavedGame } from './saved-game';

/** How a game came to be played. */
export interface Origin {
  /** An earlier game to race against. */
  rival?: Recording;
  /** The game that won what the set-up carries over. */
  prelude?: Recording;
  /** A game to carry on with, in place of a new one. */
  resumed?: { id: string; recording: Recording };
  /** The save that goes once this game has one: the one it resumes, or one given up for it. */
  replaces?: SavedGame;
  /** Begun by Restart or Play again, not by choosing a night. */
  isRepeat?: boolean;
}
