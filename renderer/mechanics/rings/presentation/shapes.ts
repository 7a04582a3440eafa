/** Where a block's edge and lamps are, and how a ring lies against its blocks. All in tiles. */
import type { Block } from '../../../maze/blocks';
import { isClockwise, type Loop } from '../../../maze/loops';
import { middleOf, pointAt, TILE, type Maze, type Point, type Tile } from '../../../maze/maze';
import {
  traceWalls,
  WALL_INSET,
  wallsOf,
  type Area,
  type WallTest,
} from '../../../maze/wall-outline';
import { pathOf } from '../../../view/paint/walls';

/** Between two lamps in a row: the least, and the most. */
const LAMPS_APART = { least: 0.38, most: 0.9 };

export function areaOf(maze: Maze, tiles: readonly Tile[]): Area {
  const [first, last] = [pointAt(maze, tiles[0]!), pointAt(maze, tiles[0]!)];
  for (const { x, y } of tiles.map((tile) => pointAt(maze, tile))) {
    Object.assign(first, { x: Math.min(first.x, x), y: Math.min(first.y, y) });
    Object.assign(last, { x: Math.max(last.x, x), y: Math.max(last.y, y) });
  }
  return { ...first, width: last.x - first.x + 1, height: last.y - first.y + 1 };
}

export function centreOfArea({ x, y, width, height }: Area): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

const edges = new WeakMap<Block, Path2D>();

export function wallsOfBlock(maze: Maze, { tiles }: Block): WallTest {
  const [isWall, own] = [wallsOf(maze), new Set(tiles)];
  return (x, y) => x >= 0 && x < maze.width && own.has(y * maze.width + x) && isWall(x, y);
}

export function edgeOf(maze: Maze, block: Block): Path2D {
  let edge = edges.get(block);
  if (!edge) {
    edge = pathOf(traceWalls(wallsOfBlock(maze, block), areaOf(maze, block.tiles)));
    edges.set(block, edge);
  }
  return edge;
}

const lamps = new WeakMap<Block, Point[]>();

/** The foot of each. Every tile of the block asks. */
export function lampsOn(maze: Maze, block: Block, count: number): Point[] {
  if (lamps.get(block)?.length !== count) lamps.set(block, placeLamps(maze, block, count));
  return lamps.get(block)!;
}

/** They stand along the widest row, the lowest if there are several, if there is room. */
function placeLamps(maze: Maze, { tiles }: Block, count: number): Point[] {
  const walls = tiles.filter((tile) => maze.tiles[tile] === TILE.wall);
  let [row, run]: [Tile[], Tile[]] = [[], []];
  for (const tile of walls) {
    if (run.at(-1) !== tile - 1) run = [];
    if (run.push(tile) >= row.length) row = run;
  }
  const apart = Math.min(LAMPS_APART.most, (row.length - 2 * WALL_INSET - 0.2) / count);
  return Array.from({ length: Math.min(count, 2 * walls.length) }, (_, i) => {
    if (apart < LAMPS_APART.least) {
      const { x, y } = middleOf(
        maze,
        walls[Math.floor(((i + 0.5) * walls.length) / count) % walls.length]!,
      );
      return { x, y: y + 0.14 };
    }
    const { x, y } = centreOfArea(areaOf(maze, row));
    return { x: x + (i - (count - 1) / 2) * apart, y: y + 0.13 };
  });
}

/** For each tile of a loop, the nearest point of a line that runs so far inside it. */
export function inside(maze: Maze, loop: Loop, by: number): Point[] {
  const side = isClockwise(maze.width, loop) ? by : -by;
  const points = loop.map((tile) => middleOf(maze, tile));
  return points.map(({ x, y }, i) => {
    const [before, after] = [points.at(i - 1)!, points[(i + 1) % points.length]!];
    return {
      x: x - side * Math.sign(after.y - before.y),
      y: y + side * Math.sign(after.x - before.x),
    };
  });
}
