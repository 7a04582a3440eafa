/**
 * The manor's keeper steps out of whichever portrait is nearest, and fans away the flash of any small
 * ring: it takes a great one. But a door that a hero has just swung in her face floors her,
 * and then any will do.
 */
import * as z from 'zod/mini';
import type { Tile } from '../../maze/maze';
import { leadsTo } from '../../maze/moves';
import { defineMechanic } from '../../rules/mechanic';
import { centreOf } from '../../rules/movement';
import { between, count, ticks, tile } from '../../rules/schema';
import { seconds, type Ticks } from '../../rules/units';
import { DOORS } from '../doors/doors';
import { KEEPER } from '../keeper/keeper';
import { showStalking, stalk, wayToPrey } from '../keeper/stalking';
import * as can from '../keeper/stances';
import type { Keeper } from '../keeper/state';
import { blocksReaching } from '../keeper/wounds';
import { darkBlocks } from '../rings/light';
import { taskOfRinging } from '../rings/luring';
import { RINGS } from '../rings/rings';

/** She follows a hero, so a pilot need not go to her: it takes one of this many great blocks at hand. */
const AT_HAND = 2;

export const DOWAGER = defineMechanic({
  id: 'dowager',
  needs: [KEEPER, DOORS],
  /** `greatRing` is in tiles. A door swings for `swingTicks`. After a wound she sulks in a portrait. */
  tuning: z.object({
    greatRing: between(8, 200),
    huntTicks: ticks,
    swingTicks: ticks,
    flooredTicks: ticks,
    sulkTicks: ticks,
  }),
  usual: {
    greatRing: 16,
    huntTicks: seconds(7),
    swingTicks: seconds(3),
    flooredTicks: seconds(4),
    sulkTicks: seconds(3),
  },
  state: {
    /** `swung` is the door that was pushed last, and when on the play clock. */
    schema: z.object({ isSulking: z.boolean(), swung: z.nullable(z.object({ tile, at: count })) }),
    atDusk: () => ({ isSulking: false, swung: null }),
  },
  on: {
    atLineUp({ state }) {
      state.isSulking = false;
    },
    afterMoves({ world, state }) {
      for (const event of world.events)
        if (event.type === 'door-pushed') state.swung = { tile: event.tile, at: world.clock };
    },
    afterStance({ world, tuning, state }, ended) {
      const keeper = KEEPER.of(world);
      const { isSulking } = state;
      state.isSulking = ended === 'reeling';
      if (ended === 'reeling') withdraw(keeper, tuning.sulkTicks);
      else if (ended === 'hunting' || ended === 'down' || isSulking) stepOut(keeper);
      else can.takeStance(keeper, 'hunting', tuning.huntTicks);
    },
    lastly({ world, tuning, state: { swung } }) {
      const keeper = KEEPER.of(world);
      stalk(keeper, (here, ways) => {
        const way = wayToPrey(keeper, here, ways);
        const isAhead = swung?.tile === leadsTo(world.board.lanes, here, way);
        if (!swung || !isAhead || world.clock - swung.at > tuning.swingTicks) return way;
        can.takeStance(keeper, 'down', tuning.flooredTicks);
        return null;
      });
    },
    isHurtBy({ world, tuning }, { loop }, isCovered) {
      const { stance, body } = KEEPER.of(world).state;
      return isCovered(body) && (stance === 'down' || loop.length >= tuning.greatRing);
    },

    show: ({ world }, sights) => showStalking(KEEPER.of(world), sights),
    lure({ world, tuning }, lures, hero) {
      const [rings, { stance, body }] = [RINGS.of(world), KEEPER.of(world).state];
      const great = darkBlocks(rings).filter(({ rim }) => rim.length >= tuning.greatRing);
      const atHand = can.nearestFirst(world, great, hero).slice(0, AT_HAND);
      const blocks = stance === 'down' ? blocksReaching(world, body) : atHand;
      lures.task = taskOfRinging(rings, hero, stance === 'travelling' ? [] : blocks);
    },
  },
});

/** In a maze with none, she makes do with the place that she came from. */
function portraitsOf({ world: { board } }: Keeper): readonly Tile[] {
  return board.lanes.passageEnds.length > 0 ? board.lanes.passageEnds : [board.farthestTile];
}

function stepOut(keeper: Keeper): void {
  can.dropOnto(keeper, can.nearestTile(keeper.world, portraitsOf(keeper), can.preyOf(keeper)));
}

function withdraw(keeper: Keeper, sulkTicks: Ticks): void {
  const { world, state } = keeper;
  const portrait = can.nearestTile(world, portraitsOf(keeper), state.body);
  can.travelTo(keeper, centreOf(world.board.maze, portrait), sulkTicks);
}
