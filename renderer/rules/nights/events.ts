import type { Point, Tile } from '../../maze/maze';
import type { Seat } from '../command';

export type NightsEvent =
  | { type: 'hunter-howled'; at: Point }
  | { type: 'hunter-fled'; at: Point }
  /** `tile` is where it will land, or has. */
  | { type: 'hunter-crouched' | 'hunter-sprang' | 'hunter-landed'; tile: Tile }
  /** `points` are 0 for one that adds nothing to the chain. */
  | { type: 'hero-landed' | 'hero-climbed'; seat: Seat; tile: Tile; chain: number; points: number }
  | { type: 'hero-mended'; seat: Seat; at: Point }
  | { type: 'bat-appeared'; at: Point }
  | { type: 'bat-eaten'; seat: Seat; at: Point; points: number }
  | { type: 'bat-left'; at: Point }
  /** `length` is the line's, with this one. */
  | { type: 'wisp-woke' | 'wisp-regained'; seat: Seat; at: Point; length: number }
  | { type: 'multiplier-rose'; seat: Seat; at: Point; multiplier: number }
  | { type: 'wisps-stolen'; seat: Seat; ghost: number; at: Point; count: number }
  | { type: 'wisp-slipped'; at: Point }
  | { type: 'save-began' | 'surge-began'; seat: Seat; at: Point; count: number }
  | { type: 'wisp-saved'; seat: Seat; at: Point; nth: number; points: number }
  /** `points` are for all of it. */
  | { type: 'save-ended'; seat: Seat; at: Point; count: number; points: number }
  | { type: 'gate-opened' }
  | { type: 'maze-restocked' }
  /** `seat` is the rescuer's. */
  | { type: 'partner-rescued'; seat: Seat; partner: Seat; at: Point; points: number }
  | { type: 'all-sweets'; seat: Seat; at: Point; points: number }
  | { type: 'near-miss'; seat: Seat; at: Point; points: number }
  | { type: 'time-slowed'; at: Point }
  /** Only of one that a hero is near. */
  | { type: 'grave-stirred'; tile: Tile }
  | { type: 'hand-grabbed'; tile: Tile }
  | { type: 'hero-hid' | 'hero-given-away' | 'hero-waded'; seat: Seat; at: Point }
  | { type: 'passage-taken'; seat: Seat; from: Tile; tile: Tile }
  | { type: 'door-pushed'; seat: Seat; tile: Tile }
  | { type: 'pumpkin-regrown'; tile: Tile }
  | { type: 'king-warned' | 'king-hurt' | 'king-enraged'; tile: Tile }
  | { type: 'king-struck'; tiles: Tile[] }
  | { type: 'king-fell'; tile: Tile; points: number };

declare module '../events' {
  interface EventsByRules {
    nights: NightsEvent;
  }
}
