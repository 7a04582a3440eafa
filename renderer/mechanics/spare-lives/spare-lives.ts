/** A night begins with no fewer lives than this. */
import * as z from 'zod/mini';
import { defineMechanic } from '../../rules/mechanic';
import { lives } from '../../rules/schema';

export const SPARE_LIVES = defineMechanic({
  id: 'spare-lives',
  tuning: z.object({ least: lives }),
  usual: { least: 3 },
  on: {
    atDusk({ world, tuning }) {
      world.lives = Math.max(world.lives, tuning.least);
    },
  },
});
