/** Whether what a maze's tiles ask of a lone hero, in place of eating sweets, can be done. */
import { blocksOf } from './blocks';
import { boardOf, type Board } from './board';
import { costsFrom, wayFrom } from './direction-table';
import { KINDS, pointAt, TILE, tilesOfKind, type Maze, type Tile } from './maze';
import { leadsTo } from './moves';
import { canOutrun } from './outrunning';
import type { Problem } from './problem';
import type { Objective } from './tile-kinds';
import { waysRound } from './ways-round';

/** In tiles. Spare wisps come until there are enough for a ring of this length, and for no longer one. */
export const LONGEST_SHRINE_RING = 300;

interface Site {
  board: Board;
  /** By tile, from the first hero start. Negative where there is no way. */
  walks: Int32Array;
  /** Those that call for the objective. There is at least one. */
  tiles: readonly Tile[];
}

type Fault = Pick<Problem, 'key' | 'values'> & { tile: Tile };

const FAULTS_OF: Record<Exclude<Objective, 'king'>, (site: Site) => Fault[]> = {
  hallow: (site) => [...shrineFaults(site), ...lacking(site, TILE.wisp, 'problem.shrineNoWisp')],
  rescue: (site) => [
    ...thiefFaults(site),
    ...lacking(site, TILE.pumpkin, 'problem.thiefNoPumpkin'),
  ],
  // With no trap, there is a way to the gate from wherever a hero can get to.
  escort: (site) => lacking(site, TILE.gate, 'problem.elderNoGate'),
  outrun: gloomFaults,
};

/** Those that its tiles call for, each with the tiles that do. A valid maze has one at the most. */
export function objectivesIn(maze: Maze): { objective: Objective; tiles: Tile[] }[] {
  return KINDS.flatMap(({ mark, objective }) =>
    objective && maze.tiles.includes(mark) ? { objective, tiles: tilesOfKind(maze, mark) } : [],
  );
}

/** For a maze that is otherwise valid, so that whatever it has of wisps, pumpkins and gates is within reach. */
export function checkObjective(maze: Maze): Problem[] {
  const [first, ...others] = objectivesIn(maze);
  if (!first) return [];
  if (others.length > 0)
    return others.map(({ tiles }) => ({
      key: 'problem.secondObjective',
      values: { ...pointAt(maze, first.tiles[0]!) },
      at: pointAt(maze, tiles[0]!),
    }));
  // One who could not be beaten is only a statue.
  if (first.objective === 'king') return [];
  const board = boardOf(maze);
  const walks = costsFrom(board.lanes, board.heroStarts.slice(0, 1));
  return FAULTS_OF[first.objective]({ board, walks, tiles: first.tiles }).map(
    ({ tile, ...fault }) => ({ ...fault, at: pointAt(maze, tile) }),
  );
}

function lacking({ board, tiles }: Site, mark: string, key: Problem['key']): Fault[] {
  return board.maze.tiles.includes(mark) ? [] : [{ key, tile: tiles[0]! }];
}

function shrineFaults({ board, walks, tiles }: Site): Fault[] {
  const [{ all, owners }, ways] = [blocksOf(board), waysRound(board)];
  return tiles.flatMap((tile): Fault | [] => {
    const [block, way] = [all[owners[tile]!], ways[owners[tile]!]];
    // A partner who is walled off has blocks too.
    if (!block || walks[block.rim[0]!]! < 0) return { key: 'problem.shrineInNoBlock', tile };
    if (!way) return { key: 'problem.shrineBarred', tile };
    const values = { found: way.length, limit: LONGEST_SHRINE_RING };
    return values.found > values.limit ? { key: 'problem.shrineTooWide', values, tile } : [];
  });
}

/** One that begins in the crypt comes out by the nearest way, and stays out. */
function thiefFaults({ board: { wayOut, cryptLanes }, walks, tiles }: Site): Fault[] {
  return tiles.flatMap((tile) => {
    let end = tile;
    for (let way = wayFrom(wayOut, end); way !== null; way = wayFrom(wayOut, end))
      end = leadsTo(cryptLanes, end, way);
    return walks[end]! < 0 ? { key: 'problem.thiefWalledIn', tile } : [];
  });
}

function gloomFaults(site: Site): Fault[] {
  const { maze, lanes, heroStarts } = site.board;
  const [start, depths] = [heroStarts[0]!, costsFrom(lanes, site.tiles)];
  const [gate] = tilesOfKind(maze, TILE.gate);
  if (gate === undefined) return lacking(site, TILE.gate, 'problem.gloomNoGate');
  if (depths[start]! < 0) return [{ key: 'problem.gloomWalledIn', tile: site.tiles[0]! }];
  return canOutrun(maze, lanes, depths, start) ? [] : [{ key: 'problem.gloomFirst', tile: gate }];
}
