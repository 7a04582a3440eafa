/** Changes to a maze. Each returns a new one, which is all that undo needs. */
import { boardOf } from '../maze/board';
import { isHorizontal, opposite } from '../maze/direction';
import { kindOf, KINDS, TILE, type Maze, type Tile, type TileKind } from '../maze/maze';
import { resized } from './resizing';
import { FLIPS, type Flip, type Mirror } from './shapes';

/** A kind of tile, or a height. */
export type Paint = TileKind | 0 | 1 | 2 | 3;

function withChanged(table: string, tiles: readonly Tile[], character: string): string {
  const codes = new TextEncoder().encode(table);
  for (const tile of tiles) codes[tile] = character.charCodeAt(0);
  return new TextDecoder().decode(codes);
}

export function painted(maze: Maze, tiles: readonly Tile[], paint: Paint): Maze {
  const table = typeof paint === 'number' ? 'heights' : 'tiles';
  const changed = withChanged(maze[table], tiles, String(paint));
  return changed === maze[table] ? maze : { ...maze, [table]: changed };
}

/** A stream's mirror image flows the other way, if there is a kind of tile that does. */
export function flippedPaint(paint: Paint, { across, down }: Flip): Paint {
  const stream = typeof paint === 'number' ? undefined : kindOf(paint).stream;
  if (stream === undefined || !(isHorizontal(stream) ? across : down)) return paint;
  return KINDS.find((kind) => kind.stream === opposite(stream))?.mark ?? paint;
}

/** The mirror makes no second king, and only one other end for a passage. */
export function flipsFor(paint: Paint, mirror: Mirror): readonly Flip[] {
  const flips = FLIPS[mirror];
  if (typeof paint === 'number') return flips;
  const { limit, isPassage } = kindOf(paint);
  if (limit === 1) return FLIPS.none;
  return isPassage ? flips.filter((_, i) => i === 0 || i === flips.length - 1) : flips;
}

/** What the fill tool spreads over: one kind of tile, or for a height, open ground at one level. */
export function likenessFor({ tiles, heights }: Maze, paint: Paint): (tile: Tile) => string {
  if (typeof paint !== 'number') return (tile) => tiles[tile]!;
  return (tile) => (tiles[tile] === TILE.wall ? TILE.wall : heights[tile]!);
}

/** Puts a sweet on all the bare floor that a hero can walk to, but for the tunnels. */
export function withSweets(maze: Maze): Maze {
  const { outdoors, tunnels } = boardOf(maze);
  return painted(
    maze,
    outdoors.filter((tile) => maze.tiles[tile] === TILE.floor && !tunnels[tile]),
    TILE.sweet,
  );
}

/** Solid wall to carve, with a crypt and a first corridor so that it can be played at once. */
export function starterMaze(name: string): Maze {
  const rows = ['           ', ' ####-#### ', ' #G G G G# ', ' ######### ', '.....P.....'];
  const wall = TILE.wall.repeat(13);
  const tiles = wall + rows.map((row) => `#${row}#`).join('') + wall;
  const seed = { name, width: 13, height: 7, tiles, heights: '0'.repeat(tiles.length) };
  return resized(seed, { width: 31, height: 21 });
}
