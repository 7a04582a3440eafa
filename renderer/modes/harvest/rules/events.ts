import type { Tile } from '../../../maze/maze';
import type { Seat } from '../../../rules/command';
import type { BuildingKind, GoalName, Goods, Refusal, Resource, Seam, Work } from './kinds';

export type HarvestEvent =
  | { type: 'built'; seat: Seat; tile: Tile; kind: BuildingKind; paid: Goods }
  | { type: 'demolished'; seat: Seat; tile: Tile; kind: BuildingKind; refund: Goods }
  | { type: 'work-refused'; seat: Seat; work: Work; reason: Refusal }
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
  | { type: 'crypt-woke'; tile: Tile }
  | { type: 'goal-met'; goal: GoalName; sweets: number }
  | { type: 'dawn-nears'; secondsLeft: number }
  | { type: 'dawn-broke' };

declare module '../../../rules/events' {
  interface EventsByRules {
    harvest: HarvestEvent;
  }
}
