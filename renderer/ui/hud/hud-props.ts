import type { ComponentChildren } from 'preact';
import type { LiveGame } from '../../play/live-game';

export interface HudProps {
  live: LiveGame;
  best: number | null;
  /** At the far end. */
  children?: ComponentChildren;
}
