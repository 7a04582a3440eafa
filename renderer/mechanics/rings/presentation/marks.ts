/**
 * What is baked onto each tile, as a number. It is read from the state alone, so a rewind shows the right
 * light, and a block that lights up repaints only its own tiles and its rim.
 */
import { blockAt, blocksOf, type Block, type Blocks } from '../../../maze/blocks';
import { pointAt, type Maze, type Point, type Tile } from '../../../maze/maze';
import type { Ticks } from '../../../rules/units';
import { lightOf } from '../light';
import { longestLine, reachOf } from '../paths';
import type { Hallowing, Rings } from '../state';

/** The nine bits below these say which of the tile and its neighbours are lit wall, in reading order. */
export const MARK = { dark: 1 << 9, waking: 1 << 10, litItself: 1 << 4 };

const UNKNOWN = -1;

/** How fast light spreads from where a ring closed. */
const TICKS_A_TILE = 3;

export const AROUND: readonly Point[] = [-1, 0, 1].flatMap((y) =>
  [-1, 0, 1].map((x) => ({ x, y })),
);

export function delayOfLight(maze: Maze, from: Tile, tile: Tile): Ticks {
  const [a, b] = [pointAt(maze, from), pointAt(maze, tile)];
  return Math.round(TICKS_A_TILE * Math.hypot(a.x - b.x, a.y - b.y));
}

interface Spread {
  of: Blocks;
  marks: Map<Tile, number>;
  /** How many of the night's hallowings are wholly in `marks`. */
  settled: number;
  /** Every tile is asked about in every frame, so the answers are kept while no light spreads and the reach is the same. */
  answers?: { reach: number; marks: Int16Array };
}

const spreads = new WeakMap<readonly Hallowing[], Spread>();

function spreadOf({ world, state: { hallowed } }: Rings): Spread {
  const of = blocksOf(world.board);
  let spread = spreads.get(hallowed);
  if (spread?.of !== of) spreads.set(hallowed, (spread = { of, marks: new Map(), settled: 0 }));
  const { marks } = spread;
  for (let i = spread.settled; i < hallowed.length; i++) {
    const { block, from, tick } = hallowed[i]!;
    spread.answers = undefined;
    const tiles = blockAt(of, block)?.tiles ?? [];
    const lit = tiles.filter(
      (tile) => world.tick - tick >= delayOfLight(world.board.maze, from, tile),
    );
    for (const tile of lit)
      AROUND.forEach(({ x, y }, bit) => {
        const seenFrom = tile - y * of.width - x;
        marks.set(seenFrom, (marks.get(seenFrom) ?? 0) | (1 << bit));
      });
    if (i === spread.settled && lit.length === tiles.length) spread.settled++;
  }
  return spread;
}

/** A dark block wakes when somebody's line is long enough to go round it. The tile above shows its lamps. */
export function marksOf(self: Rings): (tile: Tile) => number {
  const [{ of, blocks: hallowed }, spread] = [lightOf(self), spreadOf(self)];
  const reach = reachOf(self, longestLine(self));
  const isWaking = (block: Block): boolean => block.rim.length <= reach || hallowed.has(block);
  const markOf = (tile: Tile): number => {
    const [mark, block] = [
      spread.marks.get(tile) ?? 0,
      blockAt(of, tile) ?? blockAt(of, tile + of.width),
    ];
    if (!block || mark & MARK.litItself) return mark;
    return mark | (isWaking(block) ? MARK.waking : MARK.dark);
  };
  if (spread.answers?.reach !== reach)
    spread.answers = {
      reach,
      marks: new Int16Array(self.world.board.maze.tiles.length).fill(UNKNOWN),
    };
  const { marks } = spread.answers;
  return (tile) => (marks[tile] === UNKNOWN ? (marks[tile] = markOf(tile)) : marks[tile]!);
}
