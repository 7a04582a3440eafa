import type { Point, Tile } from '../../../maze/maze';
import type { Seat } from '../../../rules/command';
import type { Quarter } from './frame';
import type { Twist } from './tuning';

export type HourEvent =
  | { type: 'quarter-cleared'; quarter: Quarter; seat: Seat; at: Point; points: number }
  /** The last sweets of a quarter, on their way from where they were to the trail. */
  | { type: 'sweets-gathered'; from: Tile[]; trail: Tile[]; at: Point }
  | { type: 'quarter-regrown'; quarter: Quarter; at: Point }
  | { type: 'ghost-buried'; at: Point; points: number }
  | { type: 'tempo-rose' | 'tempo-fell'; tempo: number }
  | { type: 'bell-rang'; twist: Twist }
  | { type: 'frenzy-began' }
  /** Each of the last few seconds. */
  | { type: 'second-struck'; left: number }
  | { type: 'midnight' };

declare module '../../../rules/events' {
  interface EventsByRules {
    witching: HourEvent;
  }
}
