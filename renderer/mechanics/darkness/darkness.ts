/** In the dark the line is a hero's light, and ghosts notice nobody from farther off than that. */
import * as z from 'zod/mini';
import { isDangerous } from '../../rules/collisions';
import type { Seat } from '../../rules/command';
import { defineMechanic } from '../../rules/mechanic';
import { reach } from '../../rules/schema';
import { squaredDistance } from '../../rules/targets';
import type { Tenths } from '../../rules/units';
import type { Active } from '../../rules/world';
import { COVER } from '../cover/cover';
import { lengthOfLine } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';

const tuning = z.object({ light: reach, lightPerWisp: reach });

export type Darkness = Active<z.infer<typeof tuning>, undefined>;

export const DARKNESS = defineMechanic({
  id: 'darkness',
  needs: [COVER],
  tuning,
  usual: { light: 32, lightPerWisp: 3 },
  on: {
    givesCover: () => true,
    hides(self, hero) {
      const light = lightOf(self, hero.seat);
      const isSeen = self.world.ghosts.some(
        (it) => isDangerous(it) && squaredDistance(it, hero) <= light ** 2,
      );
      return isSeen ? 0 : 1;
    },
  },
});

export function lightOf(self: Darkness, seat: Seat): Tenths {
  const wisps = WISPS.in(self.world);
  return self.tuning.light + self.tuning.lightPerWisp * (wisps ? lengthOfLine(wisps, seat) : 0);
}
