/**
 * The catacombs' keeper flies over the walls after a hero's light, and cannot pass a block that has just
 * been lit: she settles and eats it. Light one as bait, and ring the next while she feeds.
 */
import * as z from 'zod/mini';
import { blockAt, blocksOf, type Block } from '../../maze/blocks';
import { DOWN, LEFT, RIGHT, UP } from '../../maze/direction';
import { defineMechanic } from '../../rules/mechanic';
import { centreOf } from '../../rules/movement';
import { ticks, tile } from '../../rules/schema';
import { squaredDistance } from '../../rules/targets';
import { seconds, STRIDE, type Tenths } from '../../rules/units';
import type { Active } from '../../rules/world';
import { KEEPER } from '../keeper/keeper';
import { speedOf } from '../keeper/stalking';
import * as can from '../keeper/stances';
import type { Keeper } from '../keeper/state';
import { blocksReaching } from '../keeper/wounds';
import { litBlocks, putOut } from '../rings/light';
import { taskOfRinging } from '../rings/luring';
import { RINGS } from '../rings/rings';

/** From her body: what a pilot keeps out from under. */
const WINGS: Tenths = 22;

const tuning = z.object({ huntTicks: ticks, flightTicks: ticks, feedTicks: ticks });
/** A tile of the block that she is eating, or is on her way to. */
const state = z.object({ meal: z.nullable(tile) });

export type Moth = Active<z.infer<typeof tuning>, z.infer<typeof state>>;

export const MOTH = defineMechanic({
  id: 'moth',
  needs: [KEEPER],
  tuning,
  usual: { huntTicks: seconds(5), flightTicks: seconds(0.8), feedTicks: seconds(7) },
  state: { schema: state, atDusk: () => ({ meal: null }) },
  on: {
    atLineUp(self) {
      self.state.meal = null;
    },
    afterStance(self, ended) {
      const keeper = KEEPER.of(self.world);
      if (ended === 'hunting') return makeForLight(self, keeper);
      if (ended === 'travelling') return can.takeStance(keeper, 'lurking', self.tuning.feedTicks);
      const meal = mealOf(self);
      if (meal && ended === 'lurking') putOut(RINGS.of(self.world), [meal]);
      self.state.meal = null;
      can.takeStance(keeper, 'hunting', self.tuning.huntTicks);
    },
    lastly: ({ world }) => flutter(KEEPER.of(world)),
    isHurtBy({ world }, _, isCovered) {
      const { stance, body } = KEEPER.of(world).state;
      return stance === 'lurking' && isCovered(body);
    },

    show({ world }, { marked }) {
      const { stance, body } = KEEPER.of(world).state;
      const { maze, outdoors } = world.board;
      if (stance === 'hunting')
        marked.push(
          ...outdoors.filter((it) => squaredDistance(centreOf(maze, it), body) <= WINGS ** 2),
        );
    },
    lure(self, lures, hero) {
      const [rings, { to }] = [RINGS.of(self.world), KEEPER.of(self.world).state];
      lures.task = taskOfRinging(rings, hero, mealOf(self) ? blocksReaching(self.world, to) : []);
    },
  },
});

export function mealOf({ world, state: { meal } }: Moth): Block | undefined {
  return meal === null ? undefined : blockAt(blocksOf(world.board), meal);
}

/** The newest. With none she hunts on, and is asked again on the next tick. */
function makeForLight(self: Moth, keeper: Keeper): void {
  const block = litBlocks(RINGS.of(self.world)).at(-1);
  if (!block) return;
  self.state.meal = block.tiles[0]!;
  can.travelTo(keeper, can.middleOfBlock(self.world, block), self.tuning.flightTicks);
}

/** A step at a time along the longer way to go, so that she is no quicker across a corner. */
function flutter(keeper: Keeper): void {
  if (!can.isDeadly(keeper)) return;
  const [{ body }, prey] = [keeper.state, can.preyOf(keeper)];
  for (body.stride += speedOf(keeper); body.stride >= STRIDE; body.stride -= STRIDE) {
    const [dx, dy] = [prey.x - body.x, prey.y - body.y];
    if (Math.abs(dx) >= Math.abs(dy)) body.x += Math.sign(dx);
    else body.y += Math.sign(dy);
    body.dir = Math.abs(dx) >= Math.abs(dy) ? (dx < 0 ? LEFT : RIGHT) : dy < 0 ? UP : DOWN;
  }
}
