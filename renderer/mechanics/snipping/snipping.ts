/** Snip goes for the middle of the nearest line. On hallowed rims there is nothing for it to cut. */
import * as z from 'zod/mini';
import { TILE } from '../../maze/maze';
import { defineMechanic } from '../../rules/mechanic';
import { between } from '../../rules/schema';
import { isChaseWave, nearestHero } from '../../rules/targets';
import { heroLineOf } from '../wisps/lines';
import { MOST_WISPS } from '../wisps/state';
import { WISPS } from '../wisps/wisps';

export const SNIPPING = defineMechanic({
  id: 'snipping',
  tiles: [TILE.snip],
  needs: [WISPS],
  /** With a shorter line than this to go for, it is a ghost like any other. */
  tuning: z.object({ least: between(1, MOST_WISPS) }),
  usual: { least: 4 },
  on: {
    beforeMoves({ world, tuning }) {
      const flock = WISPS.of(world);
      for (const ghost of world.ghosts) {
        if (ghost.kind !== 'snip') continue;
        const prey = isChaseWave(world) ? nearestHero(world, ghost) : null;
        const members = (prey && heroLineOf(flock, prey.seat)?.members) ?? [];
        const middle =
          members.length >= tuning.least && flock.state.wisps[members[members.length >> 1]!];
        ghost.orders = middle ? { type: 'go', to: { x: middle.x, y: middle.y } } : null;
      }
    },
  },
});
