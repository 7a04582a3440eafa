/**
 * The patch's keeper hops at where he last saw a hero, until his pole sticks: catch him then with a
 * flash. In corn it sticks at once, so a hero who hides there chooses the ground.
 */
import * as z from 'zod/mini';
import { TILE, type Tile } from '../../maze/maze';
import { isOpen, leadsTo } from '../../maze/moves';
import { defineMechanic } from '../../rules/mechanic';
import { tileAhead, tileAt } from '../../rules/movement';
import { between, count, listOf, ticks } from '../../rules/schema';
import { seconds } from '../../rules/units';
import type { Active } from '../../rules/world';
import { CORN } from '../corn/corn';
import { COVER, isHidden } from '../cover/cover';
import { KEEPER } from '../keeper/keeper';
import { showStalking, stalk } from '../keeper/stalking';
import * as can from '../keeper/stances';
import { MOST_PHASES, type Keeper } from '../keeper/state';
import { blocksReaching } from '../keeper/wounds';
import { litBlocks, putOut } from '../rings/light';
import { taskOfRinging } from '../rings/luring';
import { RINGS } from '../rings/rings';

/** In moves: how far ahead of a hero he aims, and how far round him the ground is struck. */
const LEAD = 5;
const CRATER = 2;

const tuning = z.object({
  /** He lurches after a hero for this long between hops. */
  huntTicks: ticks,
  stuckTicks: ticks,
  /** By phase: the hops that it takes for him to stick in bare ground. */
  hops: listOf(between(1, 20), MOST_PHASES, 1),
});
/** Since he was last stuck. */
const state = z.object({ hops: count });

type Scarecrow = Active<z.infer<typeof tuning>, z.infer<typeof state>>;

export const SCARECROW = defineMechanic({
  id: 'scarecrow',
  needs: [KEEPER, CORN],
  tuning,
  usual: { huntTicks: seconds(1.6), stuckTicks: seconds(6.5), hops: [2, 2, 3] },
  state: { schema: state, atDusk: () => ({ hops: 0 }) },
  on: {
    atLineUp(self) {
      self.state.hops = 0;
    },
    afterStance(self, ended) {
      const keeper = KEEPER.of(self.world);
      if (ended === 'hunting') can.dropOnto(keeper, aimOf(keeper), CRATER);
      else if (ended === 'travelling') land(self, keeper);
      else can.takeStance(keeper, 'hunting', self.tuning.huntTicks);
    },
    lastly: ({ world }) => stalk(KEEPER.of(world)),
    isHurtBy({ world }, _, isCovered) {
      const { stance, body } = KEEPER.of(world).state;
      return stance === 'down' && isCovered(body);
    },

    show: ({ world }, sights) => showStalking(KEEPER.of(world), sights),
    lure({ world }, lures, hero) {
      const [rings, { stance, body }] = [RINGS.of(world), KEEPER.of(world).state];
      lures.task = taskOfRinging(rings, hero, stance === 'down' ? blocksReaching(world, body) : []);
    },
  },
});

function aimOf(keeper: Keeper): Tile {
  const { maze, lanes } = keeper.world.board;
  const [prey, cover] = [can.preyOf(keeper), COVER.of(keeper.world)];
  if (isHidden(cover, prey.seat)) return tileAt(maze, cover.state.sightings[prey.seat]!);
  let tile = tileAhead(maze, prey);
  for (let lead = prey.effort > 0 ? LEAD : 0; lead > 0 && isOpen(lanes, tile, prey.dir); lead--)
    tile = leadsTo(lanes, tile, prey.dir);
  return tile;
}

/** The thump blows out the blocks beside him, so there is always one to ring. */
function land(self: Scarecrow, keeper: Keeper): void {
  const { world } = self;
  const { hops, huntTicks, stuckTicks } = self.tuning;
  const here = tileAt(world.board.maze, keeper.state.body);
  const sticks =
    ++self.state.hops >= can.inThisPhase(keeper, hops) ||
    world.board.maze.tiles[here] === TILE.corn;
  if (!sticks) return can.takeStance(keeper, 'hunting', huntTicks);
  self.state.hops = 0;
  const rings = RINGS.of(world);
  const beside = litBlocks(rings).filter(({ rim }) => rim.includes(here));
  putOut(rings, beside);
  can.takeStance(keeper, 'down', stuckTicks);
}
