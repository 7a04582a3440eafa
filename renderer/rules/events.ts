import type { Point, Tile } from '../maze/maze';
import type { Seat } from './command';
import type { HarvestEvent } from '../modes/harvest/rules/events';

/** What happened during a tick, for the view, the sound and the HUD. Places are in tenths. */
export type GameEvent =
  | { type: 'ready' }
  | { type: 'sweet-eaten'; seat: Seat; tile: Tile }
  | { type: 'pumpkin-eaten'; seat: Seat; tile: Tile }
  | { type: 'fright-ending' }
  | { type: 'ghost-bitten'; seat: Seat; ghost: number; at: Point; points: number; run: number }
  | { type: 'ghost-released'; at: Point }
  | { type: 'ghost-revived'; at: Point }
  | { type: 'hero-caught'; seat: Seat; at: Point }
  | { type: 'hero-arrived'; seat: Seat; at: Point }
  | { type: 'hero-leapt'; seat: Seat; at: Point }
  | { type: 'hero-shrugged'; seat: Seat; at: Point }
  | { type: 'hunter-howled'; at: Point }
  | { type: 'hunter-fled'; at: Point }
  | { type: 'bat-appeared'; at: Point }
  | { type: 'bat-eaten'; seat: Seat; at: Point; points: number }
  | { type: 'bat-left'; at: Point }
  | { type: 'extra-life' }
  | { type: 'night-cleared' }
  | HarvestEvent;
