import type { Point, Tile } from '../maze/maze';
import type { Seat } from './command';

export type CoreEvent =
  | { type: 'ready' }
  | { type: 'sweet-eaten'; seat: Seat; tile: Tile }
  | { type: 'pumpkin-eaten'; seat: Seat; tile: Tile }
  | { type: 'fright-ending' }
  | { type: 'ghost-bitten'; seat: Seat; ghost: number; at: Point; points: number; run: number }
  | { type: 'ghost-released'; at: Point }
  | { type: 'ghost-revived'; at: Point }
  /** `by` names the cause: `ghost`, or a mechanic's own word. */
  | { type: 'hero-caught'; seat: Seat; at: Point; by: string }
  /** Nobody came to the rescue in time. */
  | { type: 'hero-faded'; seat: Seat; at: Point }
  | { type: 'hero-arrived'; seat: Seat; at: Point }
  | { type: 'hero-leapt'; seat: Seat; at: Point }
  | { type: 'hero-shrugged'; seat: Seat; at: Point }
  | { type: 'tiles-changed'; tiles: Tile[] }
  | { type: 'extra-life' }
  | { type: 'night-cleared' };

/** Rules that build on the core declare their own events into this, under a name of their own. */
export interface EventsByRules {
  core: CoreEvent;
}

/** What happened during a tick, for the view, the sound and the HUD. Places are in tenths. */
export type GameEvent = EventsByRules[keyof EventsByRules];
