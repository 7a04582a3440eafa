/** The rules take the gloom along lanes. In the picture it also swallows each wall, from the lane nearest to it. */
import type { Board } from '../../../maze/board';
import { DIRECTIONS, DX, DY } from '../../../maze/direction';
import { pointAt, type Maze, type Point, type Tile } from '../../../maze/maze';
import { progress } from '../../../view/frame';
import { depthsOf } from '../front';

/** How much deeper a wall is than what it is swallowed from. */
const INTO_WALL = 0.6;
/** In tiles. A billow is wider than a wall, so it stands this far back from a lane that is still safe. */
const STANDS_BACK = 0.7;

export interface Shade {
  /** By tile: where the front is when that tile is wholly swallowed. */
  depths: Float32Array;
  /** By tile: the neighbour that it pours in from, or itself where it wells up. */
  sources: Int32Array;
  /** The lanes, by their depth. */
  lanes: Map<number, Tile[]>;
}

/** A board is replaced and never altered. */
const found = new WeakMap<Board, Shade>();

/** Not through a tunnel, since nothing is seen to pour that way. */
function neighboursOf(maze: Maze, tile: Tile): Tile[] {
  const { x, y } = pointAt(maze, tile);
  return DIRECTIONS.map((dir) => ({ x: x + DX[dir], y: y + DY[dir] }))
    .filter((at) => at.x >= 0 && at.y >= 0 && at.x < maze.width && at.y < maze.height)
    .map((at) => at.y * maze.width + at.x);
}

export function shadeOf(board: Board): Shade {
  if (!found.has(board)) found.set(board, spread(board.maze, depthsOf(board)));
  return found.get(board)!;
}

/** In tiles: how far off a tile's middle its billow is. It closes up as the front comes to the lane beside it. */
export function setbackOf(board: Board, tile: Tile, front: number): Point {
  const [{ maze }, ofLanes, setback] = [board, depthsOf(board), { x: 0, y: 0 }];
  if (ofLanes[tile]! >= 0) return setback;
  const wall = pointAt(maze, tile);
  for (const beside of neighboursOf(maze, tile)) {
    if (ofLanes[beside]! < 0) continue;
    const lane = pointAt(maze, beside);
    const back = STANDS_BACK * progress(ofLanes[beside]! - front, 0.5, 1.5);
    setback.x += (wall.x - lane.x) * back;
    setback.y += (wall.y - lane.y) * back;
  }
  return setback;
}

function spread(maze: Maze, ofLanes: Int32Array): Shade {
  const depths = Float32Array.from(ofLanes, (depth) => (depth < 0 ? Infinity : depth));
  const sources = Int32Array.from(ofLanes, (_, tile) => tile);
  const lanes = new Map<number, Tile[]>();
  let layer = [...ofLanes.keys()].filter((tile) => ofLanes[tile]! >= 0);
  for (const tile of layer) {
    const depth = depths[tile]!;
    if (lanes.get(depth)?.push(tile) === undefined) lanes.set(depth, [tile]);
    sources[tile] = neighboursOf(maze, tile).find((it) => depths[it]! < depth) ?? tile;
  }
  while (layer.length > 0) {
    const next = new Set<Tile>();
    for (const from of layer)
      for (const tile of neighboursOf(maze, from)) {
        const depth = depths[from]! + INTO_WALL;
        if (depths[tile] !== Infinity && !(next.has(tile) && depth < depths[tile]!)) continue;
        depths[tile] = depth;
        sources[tile] = from;
        next.add(tile);
      }
    layer = [...next];
  }
  return { depths, sources, lanes };
}
