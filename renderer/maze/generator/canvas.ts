/** A maze that is being dressed: its marks, the kinds of spot in it, and symmetrical strokes. */
import { DIRECTIONS, DOWN, LEFT, opposite, RIGHT, type Direction } from '../direction';
import { kindOf, pointAt, TILE, type Maze, type Tile, type TileKind } from '../maze';
import { neighbour } from '../moves';
import type { Random } from '../random';
import { shuffled } from './shuffled';

export interface Canvas {
  maze: Maze;
  marks: TileKind[];
  random: Random;
  /** Room is short, so spots that are second best will do. */
  isCramped: boolean;
}

export function mazeOn({ maze, marks }: Canvas): Maze {
  return { ...maze, tiles: marks.join('') };
}

/** On the tile and on its mirror image, where a current runs the other way. */
export function paint(canvas: Canvas, tile: Tile, kind: TileKind, mirrored = kind): void {
  const { width } = canvas.maze;
  const { stream } = kindOf(kind);
  canvas.marks[tile + width - 1 - 2 * (tile % width)] =
    stream === LEFT ? TILE.currentRight : stream === RIGHT ? TILE.currentLeft : mirrored;
  canvas.marks[tile] = kind;
}

export function openingsOf({ maze, marks }: Canvas, tile: Tile): Direction[] {
  return DIRECTIONS.filter(
    (dir) => kindOf(marks[neighbour(maze, tile, dir)]!).footing === 'ground',
  );
}

/** Those of the left half and the middle that have that mark, in a random order. */
export function anyOf({ maze, marks, random }: Canvas, kind: TileKind): Tile[] {
  const tiles = [...marks.keys()].filter(
    (tile) => marks[tile] === kind && 2 * (tile % maze.width) < maze.width,
  );
  return shuffled(random, tiles);
}

/** With nothing opening off it. */
export function isCorridor(canvas: Canvas, tile: Tile): boolean {
  const [one, other, third] = openingsOf(canvas, tile);
  return third === undefined && one !== undefined && other === opposite(one);
}

export interface Stretch {
  tiles: Tile[];
  /** From the first to the last. */
  dir: Direction;
}

/** The longest straight rows of sweets that pass the test, left of the middle, in a random order. */
export function stretchesOf(canvas: Canvas, isWanted: (tile: Tile) => boolean): Stretch[] {
  const { maze, marks } = canvas;
  const fits = (tile: Tile): boolean =>
    marks[tile] === TILE.sweet && 2 * (tile % maze.width) + 1 < maze.width && isWanted(tile);
  return anyOf(canvas, TILE.sweet).flatMap((first) =>
    ([RIGHT, DOWN] as const).flatMap((dir) => {
      if (fits(neighbour(maze, first, opposite(dir)))) return [];
      const tiles: Tile[] = [];
      for (let tile = first; fits(tile); tile = neighbour(maze, tile, dir)) tiles.push(tile);
      return tiles.length > 1 ? [{ tiles, dir }] : [];
    }),
  );
}

/** Wall that could be hollowed into a niche, entered by going that way, and leave the rest whole. */
export function nichesOf(canvas: Canvas, entry: Direction): Tile[] {
  const { maze, marks, isCramped } = canvas;
  const mouths: TileKind[] = [TILE.sweet, TILE.heroStart];
  if (isCramped) mouths.push(TILE.floor, TILE.pumpkin);
  return anyOf(canvas, TILE.wall).filter((tile) => {
    const { x, y } = pointAt(maze, tile);
    if (x < 2 || y < 2 || y > maze.height - 3) return false;
    const [mouth, back] = [neighbour(maze, tile, opposite(entry)), neighbour(maze, tile, entry)];
    return (
      mouths.includes(marks[mouth]!) &&
      [tile - 1, tile + 1, back - 1, back, back + 1].every((it) => marks[it] === TILE.wall)
    );
  });
}
