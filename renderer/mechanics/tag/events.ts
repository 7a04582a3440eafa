import type { Point, Tile } from '../../maze/maze';
import type { Seat } from '../../rules/command';

export type TagEvent =
  /** `seat` was the hero, and `by` now is. */
  | { type: 'hero-tagged'; seat: Seat; by: Seat; at: Point; points: number }
  | { type: 'theft-paid'; seat: Seat; at: Point; points: number }
  | { type: 'ghost-dashed' | 'ghost-joined'; seat: Seat; at: Point }
  | { type: 'pumpkin-ripened'; tile: Tile }
  /** The first time that a player comes near the target. */
  | { type: 'finish-neared' | 'match-won'; seat: Seat; at: Point };

declare module '../../rules/events' {
  interface EventsByRules {
    tag: TagEvent;
  }
}
