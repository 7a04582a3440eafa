import type { FunctionComponent } from 'preact';
import type { App } from '../app/app';
import type { Maze } from '../maze/maze';
import type { Press } from '../input/controls';
import type { Seating } from '../input/seating';
import type { LiveGame } from '../play/live-game';
import type { Shake } from '../play/rumble';
import type { Run } from '../play/run';
import type { Session } from '../play/session';
import type { Soundtrack } from '../play/soundtrack';
import type { Store } from '../records/store';
import type { Seat } from '../rules/command';
import type { GameEvent } from '../rules/events';
import type { World } from '../rules/world';
import type { TextKey } from '../text/text-key';
import type { Translate } from '../text/translator';
import type { Landscape } from '../view/landscape';
import type { Captioned } from './hud/captions';
import type { HudProps } from './hud/hud-props';
import type { Special } from './hud/special-buttons';
import type { HelpLine } from './screens/help';

/** Whoever pressed last is the first player, unless the seats have been settled already. */
export type Play = (run: Run, seating?: Seating) => void;

/**
 * The half of a mode that is seen and heard. It is the default export of the mode's
 * `presentation/index.tsx`, and is loaded on first use.
 */
export interface Presentation<G extends World = World> {
  /** What its card does: opens the mode's menu, or begins a game. The workshop brings a maze. */
  open(app: App, play: Play, maze?: Maze): void;
  /** Its menu set for practice, in a mode whose campaign is not shown by the usual picker. */
  openPractice?(app: App, play: Play): void;

  landscape: Landscape<G>;
  soundtrack: Soundtrack<G>;
  captioned: readonly Captioned[];
  rumblesOf?(event: GameEvent): Shake[];
  /** The address of a picture that takes the place of the maze, once the game is over. */
  backdropOf?(game: G): string | undefined;
  /** Along the top, and over the maze. */
  Hud: FunctionComponent<HudProps>;
  Overlay: FunctionComponent<{ live: LiveGame }>;
  /** In games for a score. */
  Tutor?: FunctionComponent<{ session: Session }>;
  /** What the Special button sets off just now, if anything. */
  specialOf?(game: G): Special | undefined;
  onPress?(app: App, session: Session, press: Press): void;
  /** Shown while the flow is held for one seat's menu. `name` is its screen's. */
  seatMenu?: { name: string; View: FunctionComponent<{ session: Session; seat: Seat }> };
  /** Behind "How to play" in the pause: what there is to know of the game as it stands. */
  helpOf?(t: Translate, game: G): HelpLine[];
  /** More buttons in the pause. */
  PauseActions?: FunctionComponent<{ live: Session }>;
  /** What Restart begins, if not simply the same game afresh. */
  restartOf?(store: Store, session: Session): Run;
  /** On the tally: what the coming night asks for, if there is one. */
  NextNight?: FunctionComponent<{ setup: Session['setup']; night: number }>;
  /** For a mode that `awaitsChoice`. */
  Choice?: FunctionComponent<{ session: Session }>;

  /** In place of the usual results screen, which the rest are for. */
  Results?: FunctionComponent<Staging>;
  headingOf?(game: G): TextKey;
  epilogueOf?(t: Translate, game: G): string;
  /** Whether a lost game offers its last night again, before anything else. */
  offersRetry?: boolean;
  /** Whether every game does, won or lost. */
  leadsWithRetry?: boolean;
  Summary?: FunctionComponent<{ live: Session }>;
  /** More buttons. */
  Actions?: FunctionComponent<{ live: Session }>;
}

/** What each screen of a game is given: the game, its looks, and the ways out of it. */
export interface Staging {
  session: Session;
  presentation: Presentation;
  /** Back to the screen that it was started from. */
  leave(): void;
  /** Another game in its place, with the same players. */
  start(run: Run): void;
}
