import type { Point, Tile } from '../../maze/maze';
import type { Seat } from '../../rules/command';
import type { Tenths } from '../../rules/units';

export type CardEvent =
  | { type: 'treat-taken' | 'trick-taken' }
  | { type: 'special-ready' | 'special-refused'; seat: Seat; at: Point }
  | { type: 'hero-dashed' | 'decoy-dropped' | 'rush-began'; seat: Seat; at: Point }
  | {
      type: 'lantern-flashed' | 'whistle-blown' | 'firework-burst';
      seat: Seat;
      at: Point;
      reach: Tenths;
    }
  | { type: 'sweet-pulled'; seat: Seat; tile: Tile }
  | { type: 'wisps-bit' | 'fright-fed' | 'grudge-grew'; at: Point }
  | { type: 'pumpkin-sprouted'; tile: Tile };

declare module '../../rules/events' {
  interface EventsByRules {
    cards: CardEvent;
  }
}
