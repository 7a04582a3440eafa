/**
 * The marsh's keeper is a line of his own. He hunts, and then rings a block near a hero, with a flash
 * like theirs. Only the tip of his tail can be hurt, and he is as bound by the currents as anyone.
 */
import * as z from 'zod/mini';
import { blockAt, blocksOf, type Block } from '../../maze/blocks';
import type { Direction } from '../../maze/direction';
import { kindAt, type Point, type Tile } from '../../maze/maze';
import { leadsTo } from '../../maze/moves';
import { hitHero } from '../../rules/collisions';
import { defineMechanic } from '../../rules/mechanic';
import { centreOf, tileAt } from '../../rules/movement';
import { between, count, listOf, percent, ticks, tile } from '../../rules/schema';
import { seconds } from '../../rules/units';
import type { Active } from '../../rules/world';
import { within } from '../keeper/attacks';
import { KEEPER } from '../keeper/keeper';
import { showStalking, stalk, wayToPrey, wayTowards } from '../keeper/stalking';
import * as can from '../keeper/stances';
import { MOST_PHASES, type Keeper } from '../keeper/state';
import { blocksReaching } from '../keeper/wounds';
import { putOut } from '../rings/light';
import { taskOfRinging } from '../rings/luring';
import { RINGS } from '../rings/rings';

const LONGEST = 40;
/** In tiles: the end of him that is too thin to hurt. */
export const HARMLESS_TAIL = 2;
/** In moves from the rim that he has gone round. */
const FLASH_REACH = 2;

const tuning = z.object({
  /** By phase, in tiles. */
  lengths: listOf(between(4, LONGEST), MOST_PHASES, 1),
  /** From one ring to setting out on the next, and how long he tries for it. */
  huntTicks: ticks,
  coilTicks: ticks,
  /** His own flash dazzles him for this long. */
  restTicks: ticks,
  /** Of his speed, in a current. */
  afloatPercent: percent,
});
const state = z.object({
  /** The centres that he lies over, from the one that his head last left. */
  coils: listOf(tile, LONGEST),
  /** A tile of the block that he is ringing, and how many moves running he has made on its rim. */
  ringing: z.nullable(z.object({ block: tile, moves: count })),
});

export type Eel = Active<z.infer<typeof tuning>, z.infer<typeof state>>;

export const EEL = defineMechanic({
  id: 'eel',
  needs: [KEEPER],
  tuning,
  usual: {
    lengths: [10, 13, 16],
    huntTicks: seconds(3),
    coilTicks: seconds(8),
    restTicks: seconds(6),
    afloatPercent: 140,
  },
  state: { schema: state, atDusk: () => ({ coils: [], ringing: null }) },
  fit: ({ plan: { maze }, state: { coils } }) => ({
    coils: coils.every((it) => it < maze.tiles.length),
  }),
  on: {
    atLineUp: (self) => void Object.assign(self.state, { coils: [], ringing: null }),
    afterStance(self, ended) {
      const keeper = KEEPER.of(self.world);
      if (ended === 'hunting' && !self.state.ringing) return setOutToRing(self, keeper);
      self.state.ringing = null;
      if (ended === 'hunting') keeper.state.until += self.tuning.huntTicks;
      else can.takeStance(keeper, 'hunting', self.tuning.huntTicks);
    },
    lastly(self) {
      const { world } = self;
      const keeper = KEEPER.of(world);
      const { maze } = world.board;
      const isAfloat = kindAt(maze, tileAt(maze, keeper.state.body)).stream !== undefined;
      const pace = isAfloat ? self.tuning.afloatPercent : 100;
      stalk(keeper, (here, ways) => swimOn(self, keeper, here, ways), pace);
      if (!can.isDeadly(keeper)) return;
      const thick = thickOf(self);
      for (const hero of world.heroes)
        if (hero.caughtAt === null && thick.includes(tileAt(maze, hero)))
          hitHero(world, hero, 'keeper');
    },
    isHurtBy: (self, _, isCovered) => isCovered(tailOf(self)),

    show(self, sights) {
      const keeper = KEEPER.of(self.world);
      showStalking(keeper, sights);
      if (keeper.state.stance === 'hunting') sights.marked.push(...thickOf(self));
    },
    lure(self, lures, hero) {
      const rings = RINGS.of(self.world);
      const isOpen = KEEPER.of(self.world).state.stance === 'down' || self.state.ringing !== null;
      lures.task = taskOfRinging(
        rings,
        hero,
        isOpen ? blocksReaching(self.world, tailOf(self)) : [],
      );
    },
  },
  snapshot: ({ state: { coils } }) => ({ coils: [...coils] }),
});

export function tailOf({ world, state: { coils } }: Eel): Point {
  const tip = coils.at(-1);
  return tip === undefined ? can.placeOf(KEEPER.of(world)) : centreOf(world.board.maze, tip);
}

export function blockRinged({ world, state: { ringing } }: Eel): Block | undefined {
  return ringing ? blockAt(blocksOf(world.board), ringing.block) : undefined;
}

function thickOf({ state: { coils } }: Eel): Tile[] {
  return coils.slice(0, -HARMLESS_TAIL);
}

export function lengthOf({ tuning: { lengths } }: Eel, keeper: Keeper): number {
  return can.inThisPhase(keeper, lengths);
}

/** He swims on meanwhile, so his stance is only drawn out. */
function setOutToRing(self: Eel, keeper: Keeper): void {
  const { world } = self;
  const reach = lengthOf(self, keeper) + RINGS.of(world).tuning.grace;
  const small = blocksOf(world.board).all.filter(({ rim }) => rim.length <= reach);
  const [block] = can.nearestFirst(world, small, can.preyOf(keeper));
  self.state.ringing = block ? { block: block.tiles[0]!, moves: 0 } : null;
  keeper.state.until += self.tuning.coilTicks;
}

function swimOn(
  self: Eel,
  keeper: Keeper,
  here: Tile,
  ways: readonly Direction[],
): Direction | null {
  const { world } = self;
  const { coils, ringing } = self.state;
  if (coils[0] !== here) self.state.coils = [here, ...coils].slice(0, lengthOf(self, keeper));
  const { lanes } = world.board;
  // After a rest he would otherwise turn back through himself.
  const onward = ways.filter((way) => leadsTo(lanes, here, way) !== self.state.coils[1]);
  const choice = onward.length > 0 ? onward : ways;
  const block = blockRinged(self);
  if (!block || !ringing) return wayToPrey(keeper, here, choice);

  ringing.moves = block.rim.includes(here) ? ringing.moves + 1 : 0;
  if (ringing.moves <= block.rim.length) return wayTowards(keeper, block.rim, here, choice);
  putOut(RINGS.of(world), [block]);
  can.warnOf(keeper, within(lanes, block.rim, FLASH_REACH));
  can.takeStance(keeper, 'down', keeper.tuning.warnTicks + self.tuning.restTicks);
  return null;
}
