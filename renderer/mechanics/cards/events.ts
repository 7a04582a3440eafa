import type { Point, Tile } from '../../maze/maze';
import type { Seat } from '../../rules/command';
import type { Tenths } from '../../rules/units';

export type CardEvent =
  | { type: 'card-taken'; card: string }
  /** `points` are those that it earned by that. */
  | { type: 'card-acted'; card: string; points: number }
  | { type: 'cards-fell-asleep' }
  | { type: 'special-ready' | 'special-refused'; seat: Seat; at: Point }
  /** `spent` is where each of them was in the line. */
  | { type: 'wisps-spent'; seat: Seat; at: Point; spent: Point[] }
  | {
      type: 'hero-dashed' | 'decoy-dropped' | 'rush-began' | 'shield-raised';
      seat: Seat;
      at: Point;
    }
  | {
      type: 'lantern-flashed' | 'whistle-blown' | 'firework-burst' | 'bell-tolled' | 'spell-cast';
      seat: Seat;
      at: Point;
      reach: Tenths;
    }
  | { type: 'sweet-pulled'; seat: Seat; tile: Tile }
  | { type: 'wisps-bit' | 'fright-fed' | 'grudge-grew'; at: Point }
  /** A card has bitten a ghost `at` one place `from` another. */
  | { type: 'bolt-struck'; from: Point; at: Point }
  | { type: 'pumpkin-sprouted'; tile: Tile };

declare module '../../rules/events' {
  interface EventsByRules {
    cards: CardEvent;
  }
}
