/** When the last pumpkin has gone another grows, so that a line can still be saved and a thief bitten. */
import * as z from 'zod/mini';
import { landmarks } from '../../maze/landmarks';
import { TILE, type Tile } from '../../maze/maze';
import { defineMechanic } from '../../rules/mechanic';
import { centreOf } from '../../rules/movement';
import { layFood } from '../../rules/pickups';
import { count, ticks } from '../../rules/schema';
import { squaredDistance } from '../../rules/targets';
import { seconds } from '../../rules/units';
import { hasPumpkin } from '../../rules/world';

declare module '../../rules/events' {
  interface EventsByRules {
    sparePumpkins: { type: 'spare-pumpkin-grew'; tile: Tile };
  }
}

export const SPARE_PUMPKINS = defineMechanic({
  id: 'spare-pumpkins',
  /** Only so many in a night, or bites could be farmed. The maze is looked over this often. */
  tuning: z.object({ most: count, everyTicks: ticks }),
  usual: { most: 6, everyTicks: seconds(4) },
  state: { schema: z.object({ grown: count }), atDusk: () => ({ grown: 0 }) },
  on: {
    whilePlaying({ world, tuning, state }) {
      if (world.clock % tuning.everyTicks !== 0 || state.grown >= tuning.most) return;
      const { maze } = world.board;
      const spots = landmarks(maze, TILE.pumpkin);
      if (spots.length === 0 || spots.some((tile) => hasPumpkin(world, tile))) return;
      // The farthest, so that none springs up in a hero's way and takes its line unasked.
      const distanceTo = (tile: Tile): number =>
        Math.min(...world.heroes.map((hero) => squaredDistance(centreOf(maze, tile), hero)));
      const tile = spots.reduce((a, b) => (distanceTo(b) > distanceTo(a) ? b : a));
      layFood(world, tile, TILE.pumpkin);
      state.grown++;
      world.events.push({ type: 'spare-pumpkin-grew', tile });
    },
  },
});
