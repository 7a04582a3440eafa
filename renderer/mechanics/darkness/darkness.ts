/** In the dark the line is a hero's light, and ghosts notice nobody from farther off than that. */
import * as z from 'zod/mini';
import { isDangerous } from '../../rules/collisions';
import type { Seat } from '../../rules/command';
import { defineMechanic } from '../../rules/mechanic';
import { reach } from '../../rules/schema';
import { squaredDistance } from '../../rules/targets';
import type { Tenths } from '../../rules/units';
import type { Active, Hero } from '../../rules/world';
import { COVER } from '../cover/cover';
import { lengthOfLine } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';

/** Unless it `keepsSecrets`, a hero in the dark is given away as often as one in corn. */
const tuning = z.object({ light: reach, lightPerWisp: reach, keepsSecrets: z.boolean() });

export type Darkness = Active<z.infer<typeof tuning>, undefined>;

export const DARKNESS = defineMechanic({
  id: 'darkness',
  needs: [COVER],
  tuning,
  usual: { light: 32, lightPerWisp: 3, keepsSecrets: true },
  on: {
    givesCover: () => true,
    hides: (self, hero) => (isSeen(self, hero) ? 0 : 1),
    keepsSecret: (self, hero) => self.tuning.keepsSecrets && !isSeen(self, hero),
  },
});

/** For the modes whose standing top tens were made under that rule. */
export const TELLTALE = { keepsSecrets: false };

function isSeen(self: Darkness, hero: Hero): boolean {
  const light = lightOf(self, hero.seat);
  return self.world.ghosts.some((it) => isDangerous(it) && squaredDistance(it, hero) <= light ** 2);
}

export function lightOf(self: Darkness, seat: Seat): Tenths {
  const wisps = WISPS.in(self.world);
  return self.tuning.light + self.tuning.lightPerWisp * (wisps ? lengthOfLine(wisps, seat) : 0);
}
