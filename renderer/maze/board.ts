import { DIRECTIONS, DX, DY, opposite } from './direction';
import { directionTable, reachesGoal, type DirectionTable } from './direction-table';
import { placeOf, TILE, tilesOfKind, type Maze, type Tile } from './maze';
import { exitsOf, isOpen, lanesOf, leadsTo, type Lanes } from './moves';

/** How far in from the edge a corridor still counts as tunnel. */
const TUNNEL_DEPTH = 4;

/** A maze with everything worked out that play will ask of it. */
export interface Board {
  readonly maze: Maze;
  readonly heroStarts: readonly Tile[];
  readonly ghostStarts: readonly Tile[];
  /** The moves of heroes and roaming ghosts. */
  readonly lanes: Lanes;
  /** The moves of ghosts on their way into or out of the crypt. */
  readonly cryptLanes: Lanes;
  /** Every tile a hero can walk to. The crypt is simply whatever else a ghost can reach. */
  readonly outdoors: readonly Tile[];
  readonly wayHome: DirectionTable;
  readonly wayOut: DirectionTable;
  /** Outdoor tiles that lead off the edge. */
  readonly tunnelMouths: readonly Tile[];
  /** 1 for each tile of a tunnel. */
  readonly tunnels: Uint8Array;
}

export function boardOf(maze: Maze): Board {
  const heroStarts = tilesOfKind(maze, TILE.heroStart);
  const ghostStarts = tilesOfKind(maze, TILE.ghostStart);
  const lanes = lanesOf(maze, { passesDoors: false });
  const cryptLanes = lanesOf(maze, { passesDoors: true });
  const toHero = directionTable(lanes, heroStarts);
  const outdoors = Array.from(maze.tiles, (_, tile) => tile).filter((t) => reachesGoal(toHero, t));
  return {
    maze,
    heroStarts,
    ghostStarts,
    lanes,
    cryptLanes,
    outdoors,
    wayHome: directionTable(cryptLanes, ghostStarts),
    wayOut: directionTable(cryptLanes, outdoors),
    ...findTunnels(maze, lanes, outdoors),
  };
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
    const { x, y } = placeOf(maze, mouth);
    for (const outward of DIRECTIONS) {
      const [nextX, nextY] = [x + DX[outward], y + DY[outward]];
      const offEdge = nextX < 0 || nextY < 0 || nextX >= maze.width || nextY >= maze.height;
      if (!offEdge || !isOpen(lanes, mouth, outward)) continue;
      tunnelMouths.push(mouth);
      const inward = opposite(outward);
      for (let tile = mouth, depth = 0; depth < TUNNEL_DEPTH; depth++) {
        if (!isOpen(lanes, tile, inward) || exitsOf(lanes, tile).length > 2) break;
        tunnels[tile] = 1;
        tile = leadsTo(lanes, tile, inward);
      }
    }
  }
  return { tunnelMouths, tunnels };
}
