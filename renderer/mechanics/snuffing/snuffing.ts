/**
 * Snuffer goes for the block that has been lit longest, and puts it out. It then sits there, harmless,
 * drinking the smoke: ring the block again, and it is bitten.
 */
import * as z from 'zod/mini';
import { kindOf, TILE, type Tile } from '../../maze/maze';
import { isDangerous } from '../../rules/collisions';
import { leaveCrypt, perch } from '../../rules/crypt';
import { defineMechanic } from '../../rules/mechanic';
import { centreOf, tileAt } from '../../rules/movement';
import { count, listOf, ticks, tile } from '../../rules/schema';
import { squaredDistance } from '../../rules/targets';
import { seconds, type Tenths } from '../../rules/units';
import type { Active, Ghost } from '../../rules/world';
import { litBlocks, putOut } from '../rings/light';
import { RINGS } from '../rings/rings';

/** It does not get up under a hero's feet. */
const ELBOW_ROOM: Tenths = 20;

/** After it has sat, it chases for a while like any other. A bite puts it off for longer. */
const tuning = z.object({ sitTicks: ticks, restTicks: ticks, bittenTicks: ticks });
/** `dueAt`, on the play clock, ends its sitting or its rest. `block` is a tile of the one that it sits by. */
const snuffer = z.object({ ghost: count, dueAt: count, block: z.nullable(tile) });
const state = z.object({ snuffers: listOf(snuffer, kindOf(TILE.snuffer).limit!) });

type Snuffer = z.infer<typeof snuffer>;
export type Snuffing = Active<z.infer<typeof tuning>, z.infer<typeof state>>;

declare module '../../rules/events' {
  interface EventsByRules {
    snuffing: { type: 'block-snuffed'; ghost: number; tile: Tile };
  }
}

export const SNUFFING = defineMechanic({
  id: 'snuffing',
  tiles: [TILE.snuffer],
  needs: [RINGS],
  tuning,
  usual: { sitTicks: seconds(5), restTicks: seconds(6), bittenTicks: seconds(14) },
  state: { schema: state, atDusk: () => ({ snuffers: [] }) },
  fit: ({ saved, state: { snuffers } }) => ({
    snuffers: snuffers.every(({ ghost }) => ghost < saved.ghosts.length),
  }),
  on: {
    atLineUp(self) {
      const { ghosts, clock } = self.world;
      self.state.snuffers = ghosts
        .filter(({ kind }) => kind === 'snuffer')
        .map(({ index }) => ({ ghost: index, dueAt: clock + self.tuning.restTicks, block: null }));
    },
    beforeMoves(self) {
      for (const it of self.state.snuffers) {
        const ghost = self.world.ghosts[it.ghost]!;
        if (it.block === null) seekLight(self, it, ghost);
        else sit(self, it, ghost);
      }
    },
  },
});

function seekLight(self: Snuffing, it: Snuffer, ghost: Ghost): void {
  const { world } = self;
  const { maze } = world.board;
  const rings = RINGS.of(world);
  const [block] = world.clock >= it.dueAt ? litBlocks(rings) : [];
  ghost.orders = block ? { type: 'go', to: centreOf(maze, block.rim[0]!) } : null;
  if (!block || !isDangerous(ghost) || !block.rim.includes(tileAt(maze, ghost))) return;
  perch(world, ghost);
  putOut(rings, [block]);
  Object.assign(it, { block: block.tiles[0]!, dueAt: world.clock + self.tuning.sitTicks });
  world.events.push({ type: 'block-snuffed', ghost: ghost.index, tile: block.tiles[0]! });
}

/** A pumpkin has it up at once. */
function sit(
  { world, tuning: { restTicks, bittenTicks } }: Snuffing,
  it: Snuffer,
  ghost: Ghost,
): void {
  const isBitten = ghost.state !== 'perched';
  const isClear = world.heroes.every((hero) => squaredDistance(hero, ghost) > ELBOW_ROOM ** 2);
  if (!isBitten && !ghost.frightened && (world.clock < it.dueAt || !isClear)) return;
  Object.assign(it, { block: null, dueAt: world.clock + (isBitten ? bittenTicks : restTicks) });
  if (!isBitten) leaveCrypt(world, ghost);
}
