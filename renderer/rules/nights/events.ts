import type { Point } from '../../maze/maze';
import type { Seat } from '../command';

export type NightsEvent =
  | { type: 'hunter-howled'; at: Point }
  | { type: 'hunter-fled'; at: Point }
  | { type: 'bat-appeared'; at: Point }
  | { type: 'bat-eaten'; seat: Seat; at: Point; points: number }
  | { type: 'bat-left'; at: Point };

declare module '../events' {
  interface EventsByRules {
    nights: NightsEvent;
  }
}
