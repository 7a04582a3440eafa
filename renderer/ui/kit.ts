import type { FunctionComponent } from 'preact';
import type { App } from '../app/app';
import type { Saver } from '../play/run';
import type { Session } from '../play/session';
import type { LiveGame } from '../play/live-game';
import type { Press } from '../input/controls';
import type { Engine } from '../runs/engine';
import { NIGHTS_ENGINE } from '../runs/nights-engine';
import type { Landscape } from '../view/landscape';
import { Banner } from './hud/banner';
import { Hud, type HudProps } from './hud/hud';

/** What the screens that play and replay a game need from its mode. */
export interface Kit {
  engine: Engine;
  saver?: Saver;
  landscape?: Landscape;
  /** Along the top, and over the maze. */
  Hud: FunctionComponent<HudProps>;
  Overlay: FunctionComponent<{ live: LiveGame }>;
  /** On the results screen. */
  Summary?: FunctionComponent<{ live: LiveGame }>;
  onPress?(app: App, session: Session, press: Press): void;
}

export const NIGHTS_KIT: Kit = { engine: NIGHTS_ENGINE, Hud, Overlay: Banner };
