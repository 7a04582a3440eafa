import type { Point, Tile } from '../../../maze/maze';
import type { Seat } from '../../../rules/command';
import type {
  BuildingKind,
  GoalName,
  Goods,
  Order,
  Purchase,
  Refusal,
  Resource,
  Seam,
} from './kinds';

export type HarvestEvent =
  | { type: 'built'; seat: Seat; tile: Tile; kind: BuildingKind; paid: Goods }
  | { type: 'demolished'; seat: Seat; tile: Tile; kind: BuildingKind; refund: Goods }
  | { type: 'work-refused'; seat: Seat; work: Order; reason: Refusal }
  /** `radius` is in parcels. */
  | { type: 'land-probed'; tile: Tile; radius: number }
  | { type: 'collected'; seat: Seat; tile: Tile; resource: Resource; amount: number }
  /** Only of a seam that does not come back. */
  | { type: 'seam-exhausted'; tile: Tile; seam: Seam }
  | { type: 'pumpkin-grown'; tile: Tile }
  | { type: 'lantern-lit'; tile: Tile }
  | { type: 'lantern-out'; tile: Tile }
  | { type: 'haunt-began'; tile: Tile; ghost: number }
  | { type: 'haunt-ended'; seat: Seat; tile: Tile; ghost: number; points: number }
  /** `lit` counts this one. */
  | { type: 'beacon-lit'; seat: Seat; tile: Tile; lit: number; points: number }
  | { type: 'bought'; at: Point; purchase: Purchase; sweets: number }
  | { type: 'travelled'; tile: Tile }
  | { type: 'delivered'; tile: Tile; resource: Resource; amount: number }
  | { type: 'courier-robbed'; tile: Tile; amount: number }
  | { type: 'courier-freed'; tile: Tile }
  | { type: 'load-lost'; tile: Tile; seam: Seam; amount: number }
  | { type: 'raid-warned' }
  | { type: 'raid-began' }
  | { type: 'raider-rose'; tile: Tile }
  | { type: 'rift-stamped'; tile: Tile }
  | { type: 'pumpkin-thrown'; tile: Tile; to: Point }
  /** `amount` is what it held and what was plundered from the stock. */
  | { type: 'wrecked'; tile: Tile; kind: Seam; resource: Resource; amount: number }
  /** A raid that wrecked nothing is repelled. Any other only ends. */
  | { type: 'raid-repelled'; sweets: number; points: number }
  | { type: 'raid-ended' }
  | { type: 'finale-began'; tile: Tile }
  | { type: 'ember-gathered'; tile: Tile }
  | { type: 'blaze-smothered'; tile: Tile }
  | { type: 'blaze-caught'; tile: Tile }
  | { type: 'crypt-woke'; tile: Tile }
  | { type: 'goal-met'; goal: GoalName; sweets: number }
  | { type: 'dawn-nears'; secondsLeft: number }
  | { type: 'dawn-broke' };

declare module '../../../rules/events' {
  interface EventsByRules {
    harvest: HarvestEvent;
  }
}
