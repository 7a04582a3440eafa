import { DIRECTIONS, DX, DY, opposite } from './direction';
import { costsFrom, directionTable, type DirectionTable } from './direction-table';
import {
  ghostStartsIn,
  hasFooting,
  pointAt,
  TILE,
  tilesOfKind,
  type Maze,
  type Tile,
} from './maze';
import { exitsOf, isOpen, lanesOf, neighbour, WALKER, type Abilities, type Lanes } from './moves';
import { RouteFinder } from './route-finder';

/** How far in from the edge a corridor still counts as tunnel. */
const TUNNEL_DEPTH = 4;

/** A maze with everything worked out that play will ask of it. */
export interface Board {
  readonly maze: Maze;
  readonly heroStarts: readonly Tile[];
  readonly ghostStarts: readonly Tile[];
  /** The moves of roaming ghosts, and of anyone else who neither climbs nor leaps. */
  readonly lanes: Lanes;
  /** The moves of ghosts on their way into or out of the crypt. */
  readonly cryptLanes: Lanes;
  /** Every tile a hero can walk to. The crypt is simply whatever else a ghost can reach. */
  readonly outdoors: readonly Tile[];
  /** Of those, the longest walk from the heroes' starts. */
  readonly farthestTile: Tile;
  readonly wayHome: DirectionTable;
  readonly wayOut: DirectionTable;
  /** Outdoor tiles that lead off the edge. */
  readonly tunnelMouths: readonly Tile[];
  /** 1 for each tile of a tunnel. */
  readonly tunnels: Uint8Array;
  /** Filled in as `lanesFor` and `finderFor` are asked. */
  readonly movers: Map<Abilities, { lanes: Lanes; finder?: RouteFinder }>;
}

export function boardOf(maze: Maze): Board {
  const heroStarts = tilesOfKind(maze, TILE.heroStart);
  const ghostStarts = ghostStartsIn(maze);
  // A thief's start is out in the maze, where nobody should come back to life if there is another place.
  const homes = ghostStarts.filter((tile) => maze.tiles[tile] !== TILE.thief);
  const lanes = lanesOf(maze, WALKER);
  const cryptLanes = hasFooting(maze, 'door')
    ? lanesOf(maze, { ...WALKER, passesDoors: true })
    : lanes;
  const walks = costsFrom(lanes, heroStarts);
  const outdoors = Array.from(maze.tiles, (_, tile) => tile).filter((t) => walks[t]! >= 0);
  return {
    maze,
    heroStarts,
    ghostStarts,
    lanes,
    cryptLanes,
    outdoors,
    farthestTile: outdoors.reduce((a, b) => (walks[b]! > walks[a]! ? b : a), outdoors[0] ?? 0),
    movers: new Map([[WALKER, { lanes }]]),
    wayHome: directionTable(cryptLanes, homes.length > 0 ? homes : ghostStarts),
    wayOut: directionTable(cryptLanes, outdoors),
    ...findTunnels(maze, lanes, outdoors),
  };
}

export function lanesFor({ maze, movers }: Board, abilities: Abilities): Lanes {
  let mover = movers.get(abilities);
  if (!mover) movers.set(abilities, (mover = { lanes: lanesOf(maze, abilities) }));
  return mover.lanes;
}

export function finderFor(board: Board, abilities: Abilities): RouteFinder {
  const lanes = lanesFor(board, abilities);
  return (board.movers.get(abilities)!.finder ??= new RouteFinder(board.maze, lanes));
}

/** A tunnel runs straight in from the edge as far as the first side turning. */
function findTunnels(
  maze: Maze,
  lanes: Lanes,
  outdoors: readonly Tile[],
): Pick<Board, 'tunnelMouths' | 'tunnels'> {
  const tunnelMouths: Tile[] = [];
  const tunnels = new Uint8Array(lanes.tileCount);
  for (const mouth of outdoors) {
    const { x, y } = pointAt(maze, mouth);
    for (const outward of DIRECTIONS) {
      const [nextX, nextY] = [x + DX[outward], y + DY[outward]];
      const offEdge = nextX < 0 || nextY < 0 || nextX >= maze.width || nextY >= maze.height;
      if (!offEdge || !isOpen(lanes, mouth, outward)) continue;
      tunnelMouths.push(mouth);
      const inward = opposite(outward);
      for (let tile = mouth, depth = 0; depth < TUNNEL_DEPTH; depth++) {
        if (!isOpen(lanes, tile, inward) || exitsOf(lanes, tile).length > 2) break;
        tunnels[tile] = 1;
        tile = neighbour(maze, tile, inward);
      }
    }
  }
  return { tunnelMouths, tunnels };
}
