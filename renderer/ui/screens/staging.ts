import type { Run } from '../../play/run';
import type { Session } from '../../play/session';
import type { Presentation } from '../presentation';

/** What each screen of a game is given: the game, its looks, and the ways out of it. */
export interface Staging {
  session: Session;
  presentation: Presentation;
  /** Back to the screen that it was started from. */
  leave(): void;
  /** Another game in its place, with the same players. */
  start(run: Run): void;
}
