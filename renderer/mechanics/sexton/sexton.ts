/**
 * The graveyard's keeper digs graves ahead of a hero, and then hides in a block: ring that block. The
 * hands of his own graves catch him too, and while one has him any flash will do.
 */
import * as z from 'zod/mini';
import { blockAt, blocksOf, type Block } from '../../maze/blocks';
import { TILE } from '../../maze/maze';
import { pick } from '../../maze/random';
import { defineMechanic } from '../../rules/mechanic';
import { between, listOf, ticks, tile } from '../../rules/schema';
import { seconds } from '../../rules/units';
import type { Active } from '../../rules/world';
import { GRAVES, moodOfGrave } from '../graves/graves';
import { KEEPER } from '../keeper/keeper';
import { showStalking, stalk, wayToPrey } from '../keeper/stalking';
import * as can from '../keeper/stances';
import { MOST_PHASES, type Keeper } from '../keeper/state';
import { blocksReaching } from '../keeper/wounds';
import { putOut } from '../rings/light';
import { taskOfRinging } from '../rings/luring';
import { RINGS } from '../rings/rings';

/** By nearness to the hero, the blocks that he chooses among: not the one at hand, nor one across the maze. */
const CHOICE = { from: 1, to: 6 };

const tuning = z.object({
  huntTicks: ticks,
  burrowTicks: ticks,
  hideTicks: ticks,
  heldTicks: ticks,
  /** By phase: the longest rim of a block that he hides in. */
  rims: listOf(between(8, 200), MOST_PHASES, 1),
});
/** A tile of the block that he is in, or is on his way to. */
const state = z.object({ hideout: z.nullable(tile) });

export type Sexton = Active<z.infer<typeof tuning>, z.infer<typeof state>>;

export const SEXTON = defineMechanic({
  id: 'sexton',
  needs: [KEEPER, GRAVES],
  tuning,
  usual: {
    huntTicks: seconds(5),
    burrowTicks: seconds(1),
    hideTicks: seconds(12),
    heldTicks: seconds(4),
    rims: [12, 14, 18],
  },
  state: { schema: state, atDusk: () => ({ hideout: null }) },
  on: {
    atLineUp(self) {
      self.state.hideout = null;
    },
    afterStance(self, ended) {
      const keeper = KEEPER.of(self.world);
      const hideout = hideoutOf(self);
      if (ended === 'hunting' || ended === 'down') burrow(self, keeper);
      else if (!hideout) can.takeStance(keeper, 'hunting', self.tuning.huntTicks);
      else if (ended === 'travelling') hide(self, keeper, hideout);
      else comeOut(self, keeper, hideout);
    },
    lastly({ world, tuning: { heldTicks } }) {
      const keeper = KEEPER.of(world);
      stalk(keeper, (here, ways) => {
        const isHeld =
          world.board.maze.tiles[here] === TILE.grave &&
          moodOfGrave(GRAVES.of(world), here).mood === 'holding';
        if (!isHeld) return wayToPrey(keeper, here, ways);
        can.takeStance(keeper, 'down', heldTicks);
        return null;
      });
    },
    isHurtBy(self, { blocks }, isCovered) {
      const { stance, body } = KEEPER.of(self.world).state;
      return stance === 'down'
        ? isCovered(body)
        : stance === 'lurking' && blocks.includes(self.state.hideout!);
    },

    show: ({ world }, sights) => showStalking(KEEPER.of(world), sights),
    lure(self, lures, hero) {
      const [rings, { stance, body }] = [RINGS.of(self.world), KEEPER.of(self.world).state];
      const hideout = stance === 'lurking' && hideoutOf(self);
      const blocks = hideout
        ? [hideout]
        : stance === 'down'
          ? blocksReaching(self.world, body)
          : [];
      lures.task = taskOfRinging(rings, hero, blocks);
    },
  },
});

export function hideoutOf({ world, state: { hideout } }: Sexton): Block | undefined {
  return hideout === null ? undefined : blockAt(blocksOf(world.board), hideout);
}

function burrow(self: Sexton, keeper: Keeper): void {
  const { world } = self;
  const { rims, burrowTicks, huntTicks } = self.tuning;
  const longest = can.inThisPhase(keeper, rims);
  const roomy = blocksOf(world.board).all.filter(({ rim }) => rim.length <= longest);
  if (roomy.length === 0) return can.takeStance(keeper, 'hunting', huntTicks);
  const near = can.nearestFirst(world, roomy, can.preyOf(keeper));
  const block = pick(world.random, near.slice(Math.min(CHOICE.from, near.length - 1), CHOICE.to));
  self.state.hideout = block.tiles[0]!;
  can.travelTo(keeper, can.middleOfBlock(world, block), burrowTicks);
}

function hide({ world, tuning: { hideTicks } }: Sexton, keeper: Keeper, hideout: Block): void {
  putOut(RINGS.of(world), [hideout]);
  can.takeStance(keeper, 'lurking', hideTicks);
}

function comeOut(self: Sexton, keeper: Keeper, { rim }: Block): void {
  self.state.hideout = null;
  can.dropOnto(keeper, can.nearestTile(self.world, rim, can.preyOf(keeper)));
}
