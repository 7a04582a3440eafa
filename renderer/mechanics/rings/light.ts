/** Which blocks are hallowed, and which ground that makes safe. */
import { blockAt, blocksInside, blocksOf, type Block, type Blocks } from '../../maze/blocks';
import type { Loop } from '../../maze/loops';
import { pointAt, type Point, type Tile } from '../../maze/maze';
import { tileAt } from '../../rules/movement';
import type { Hero } from '../../rules/world';
import { reachOf, wispsLedBy } from './paths';
import { TIMES_A_BLOCK_PAYS, type Hallowing, type Rings } from './state';

/** In tiles, across and down. */
const NEAR = 7;

interface Light {
  of: Blocks;
  blocks: Set<Block>;
  rims: Set<Tile>;
}

/** By a night's list of hallowings, which grows or is replaced. It is worked out again after a rewind. */
const known = new WeakMap<object, Light & { counted: number }>();

export function lightOf({ world, state: { hallowed } }: Rings): Light {
  const of = blocksOf(world.board);
  let light = known.get(hallowed);
  if (light?.of !== of)
    known.set(hallowed, (light = { of, blocks: new Set(), rims: new Set(), counted: 0 }));
  while (light.counted < hallowed.length) {
    const block = blockAt(of, hallowed[light.counted++]!.block);
    if (!block || light.blocks.has(block)) continue;
    light.blocks.add(block);
    for (const tile of block.rim) light.rims.add(tile);
  }
  return light;
}

/**
 * Leaves one hallowing for each lit block of the maze as it now is. Whatever has a tile of a block that
 * was lit is lit, so one that changes its shape does not go dark and pay again.
 */
export function relight(self: Rings): void {
  const { world, state } = self;
  const now = blocksOf(world.board);
  const before = known.get(state.hallowed)?.of ?? now;
  const seen = new Set<Block>();
  const lit = new Map<Block, Hallowing>();
  for (const hallowing of state.hallowed) {
    const was = blockAt(before, hallowing.block);
    if (!was || seen.has(was)) continue;
    seen.add(was);
    for (const tile of before === now ? [hallowing.block] : was.tiles) {
      const block = blockAt(now, tile);
      if (block && !lit.has(block)) lit.set(block, { ...hallowing, block: block.tiles[0]! });
    }
  }
  state.hallowed = [...lit.values()];
  // It is the next change's `before`.
  lightOf(self);
}

/** The first that was lit comes first. */
export function litBlocks(self: Rings): Block[] {
  return [...lightOf(self).blocks];
}

export function darkBlocks(self: Rings): Block[] {
  const { of, blocks } = lightOf(self);
  return of.all.filter((block) => !blocks.has(block));
}

/** They have to be dark. Their light spreads from that tile. */
export function hallowBlocks({ world, state }: Rings, blocks: readonly Block[], from: Tile): void {
  for (const { tiles } of blocks) state.hallowed.push({ block: tiles[0]!, from, tick: world.tick });
}

/** Those of them that are lit go dark, and can be ringed again. */
export function putOut(self: Rings, blocks: readonly Block[]): void {
  const { world, state } = self;
  const light = lightOf(self);
  const lit = blocks.filter((block) => light.blocks.has(block));
  if (lit.length === 0) return;
  const firstTiles = (some: Block[]): Tile[] => some.map(({ tiles }) => tiles[0]!);
  const paid = firstTiles(lit.filter((block) => stillPays(self, block)));
  state.putOut = [...(state.putOut ?? []), ...paid];
  forgetLight(self, lit);
  world.events.push({ type: 'blocks-put-out', blocks: firstTiles(lit) });
}

/** As if they had never been lit: there is no event, and it does not count against their paying again. */
export function forgetLight(self: Rings, blocks: readonly Block[]): void {
  const [{ state }, { of }] = [self, lightOf(self)];
  state.hallowed = state.hallowed.filter(({ block }) => !blocks.includes(blockAt(of, block)!));
}

export function stillPays({ state }: Rings, { tiles }: Block): boolean {
  return (state.putOut?.filter((tile) => tile === tiles[0]).length ?? 0) < TIMES_A_BLOCK_PAYS;
}

export function isInLight(self: Rings, point: Point): boolean {
  return !self.tuning.onlyLights && lightOf(self).rims.has(tileAt(self.world.board.maze, point));
}

/** To a ring, that is: one that is reopened counts. */
function isDark(self: Rings, block: Block): boolean {
  return (
    !lightOf(self).blocks.has(block) ||
    (self.world.schedule.reopensBlock?.some((reopens) => reopens(block)) ?? false)
  );
}

export function darkBlocksIn(self: Rings, loop: Loop): Block[] {
  return blocksInside(lightOf(self).of, loop).filter((block) => isDark(self, block));
}

/** The dark ones near a hero that its line is long enough to go round. */
export function blocksWithinReach(self: Rings, hero: Hero): Block[] {
  const { maze } = self.world.board;
  const { of } = lightOf(self);
  const [{ x, y }, reach] = [
    pointAt(maze, tileAt(maze, hero)),
    reachOf(self, wispsLedBy(self, hero.seat)),
  ];
  const near = new Set<Block>();
  for (let row = Math.max(0, y - NEAR); row <= Math.min(maze.height - 1, y + NEAR); row++)
    for (
      let column = Math.max(0, x - NEAR);
      column <= Math.min(maze.width - 1, x + NEAR);
      column++
    ) {
      const block = blockAt(of, row * maze.width + column);
      if (block && block.rim.length <= reach && isDark(self, block)) near.add(block);
    }
  return [...near];
}
