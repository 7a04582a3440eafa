/**
 * The Hollow King on All Hallows. First his throne has to be ringed. Then he comes down to hunt, and any
 * flash that reaches him hurts. At the last he puts out the blocks that he passes, and heeds only a chain.
 */
import * as z from 'zod/mini';
import { blockAt, blocksOf, type Block } from '../../maze/blocks';
import { landmarks } from '../../maze/landmarks';
import { TILE } from '../../maze/maze';
import { pick } from '../../maze/random';
import { defineMechanic } from '../../rules/mechanic';
import { centreOf, tileAt } from '../../rules/movement';
import { between, ticks } from '../../rules/schema';
import { seconds } from '../../rules/units';
import type { World } from '../../rules/world';
import { KEEPER } from '../keeper/keeper';
import { showStalking, stalk, wayToPrey } from '../keeper/stalking';
import * as can from '../keeper/stances';
import type { Keeper } from '../keeper/state';
import { darkBlocks, litBlocks, putOut } from '../rings/light';
import { taskOfRinging } from '../rings/luring';
import { RINGS } from '../rings/rings';

/** He follows a hero, so a pilot need not go to him: it takes one of this many blocks near him. */
const AT_HAND = 3;

export const RISEN_KING = defineMechanic({
  id: 'risen-king',
  needs: [KEEPER],
  /** A wound sends him back to his throne for `retreatTicks`. In the last phase it takes a chain of `links`. */
  tuning: z.object({ huntTicks: ticks, retreatTicks: ticks, links: between(1, 20) }),
  usual: { huntTicks: seconds(9), retreatTicks: seconds(2.5), links: 3 },
  on: {
    afterStance({ world, tuning }, ended) {
      const keeper = KEEPER.of(world);
      const throne = throneOf(world);
      if (!throne) return can.takeStance(keeper, 'hunting', tuning.huntTicks);
      const seat = centreOf(world.board.maze, landmarks(world.board.maze, TILE.king)[0]!);
      const isSeated = throne.tiles.includes(tileAt(world.board.maze, keeper.state.body));
      if (keeper.state.phase === 0) {
        putOut(RINGS.of(world), [throne]);
        can.takeStance(keeper, 'lurking', tuning.huntTicks);
      } else if (isSeated) can.dropOnto(keeper, pick(world.random, throne.rim));
      else if (ended === 'travelling') can.takeStance(keeper, 'hunting', tuning.huntTicks);
      else can.travelTo(keeper, seat, tuning.retreatTicks);
    },
    lastly({ world }) {
      const [keeper, rings] = [KEEPER.of(world), RINGS.of(world)];
      stalk(keeper, (here, ways) => {
        if (isLastPhase(keeper))
          putOut(
            rings,
            litBlocks(rings).filter(({ rim }) => rim.includes(here)),
          );
        return wayToPrey(keeper, here, ways);
      });
    },
    isHurtBy({ world, tuning }, { blocks, links }, isCovered) {
      const keeper = KEEPER.of(world);
      if (keeper.state.phase === 0) return blocks.includes(throneOf(world)?.tiles[0] ?? -1);
      return isCovered(keeper.state.body) && (!isLastPhase(keeper) || links >= tuning.links);
    },

    show: ({ world }, sights) => showStalking(KEEPER.of(world), sights),
    lure({ world }, lures, hero) {
      const [rings, { phase, stance, body }] = [RINGS.of(world), KEEPER.of(world).state];
      const [dark, throne] = [darkBlocks(rings), throneOf(world)];
      const others = dark.filter((it) => it !== throne);
      const near =
        stance === 'hunting' ? can.nearestFirst(world, others, body).slice(0, AT_HAND) : [];
      lures.task = taskOfRinging(
        rings,
        hero,
        phase === 0 ? dark.filter((it) => it === throne) : near,
      );
      if (phase === 0) lures.task.takes = throne?.rim.length ?? 0;
    },
  },
});

export function throneOf({ board }: World): Block | undefined {
  const [tile] = landmarks(board.maze, TILE.king);
  return tile === undefined ? undefined : blockAt(blocksOf(board), tile);
}

export function isLastPhase({ tuning, state }: Keeper): boolean {
  return state.phase >= tuning.phases.length - 1;
}
