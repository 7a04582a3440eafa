/** A long line is too rich to resist, and the ghosts hurry for as long as somebody leads one. */
import * as z from 'zod/mini';
import { defineMechanic } from '../../rules/mechanic';
import { between } from '../../rules/schema';
import { percentOf } from '../../rules/units';
import type { Active } from '../../rules/world';
import { lengthOfLine } from '../wisps/lines';
import { MOST_WISPS } from '../wisps/state';
import { WISPS } from '../wisps/wisps';

/** Each wisp beyond so many adds a percentage to their speed, up to a limit. */
const tuning = z.object({
  beyond: between(0, MOST_WISPS),
  percentPerWisp: between(1, 100),
  mostPercent: between(1, 200),
});

export type Greed = Active<z.infer<typeof tuning>, undefined>;

export const GREED = defineMechanic({
  id: 'greed',
  needs: [WISPS],
  tuning,
  usual: { beyond: 20, percentPerWisp: 2, mostPercent: 50 },
  on: {
    paceOf: (self, pace, actor) => ('state' in actor ? percentOf(pace, 100 + hurryOf(self)) : pace),

    show(self, sights) {
      sights.hurry = hurryOf(self);
    },
  },
});

/** As a percentage. */
export function hurryOf({ world, tuning: { beyond, percentPerWisp, mostPercent } }: Greed): number {
  let longest = beyond;
  for (const { seat } of world.heroes)
    longest = Math.max(longest, lengthOfLine(WISPS.of(world), seat));
  return Math.min(mostPercent, percentPerWisp * (longest - beyond));
}
