/** Changes to a maze. Each returns a new one, which is all that undo needs. */
import { boardOf } from '../maze/board';
import { isHorizontal, opposite } from '../maze/direction';
import { kindOf, KINDS, TILE, type Maze, type Size, type Tile, type TileKind } from '../maze/maze';
import type { Flip } from './shapes';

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

/** Grows or shrinks about the middle, so that a symmetric maze stays so. New tiles are wall. */
export function resized(maze: Maze, { width, height }: Size): Maze {
  const left = Math.trunc((maze.width - width) / 2);
  const top = Math.trunc((maze.height - height) / 2);
  const cut = (table: string, filler: string): string =>
    Array.from({ length: height }, (_, y) => {
      const start = (y + top) * maze.width;
      const row = start < 0 ? '' : table.slice(start, start + maze.width);
      return (filler.repeat(Math.max(0, -left)) + row.slice(Math.max(0, left)))
        .slice(0, width)
        .padEnd(width, filler);
    }).join('');
  return {
    ...maze,
    width,
    height,
    tiles: cut(maze.tiles, TILE.wall),
    heights: cut(maze.heights, '0'),
  };
}

/** Solid wall to carve, with a crypt and a first corridor so that it can be played at once. */
export function starterMaze(name: string): Maze {
  const rows = ['           ', ' ####-#### ', ' #G G G G# ', ' ######### ', '.....P.....'];
  const seed = { name, width: 11, height: 5, tiles: rows.join(''), heights: '0'.repeat(55) };
  return resized(seed, { width: 31, height: 21 });
}
