/** A town whose lanes are laid: the kinds of spot in it, and strokes that keep its symmetry. */
import { blocksOf, type Block } from '../../blocks';
import { boardOf } from '../../board';
import { costsFrom } from '../../direction-table';
import { gridDistance, kindOf, pointAt, TILE } from '../../maze';
import type { Maze, Point, Size, Tile, TileKind } from '../../maze';
import type { Random } from '../../random';
import { flipped, type Flip } from './outline';
import type { Lot } from './survey';

export interface Site extends Size {
  marks: TileKind[];
  random: Random;
  flips: readonly Flip[];
  start: Tile;
  /** The block at which the hero starts. */
  home: Block;
  /** All the others. */
  blocks: readonly Block[];
  /** In reading order. */
  lanes: readonly Tile[];
  /** By tile, from the start, as if there were no current or passage. */
  walks: Int32Array;
  walksFrom(tile: Tile): Int32Array;
  /** Whether it is of the ground round the town, and not of a lane or a block. */
  isOutside(tile: Tile): boolean;
}

/** A wall tile that can be hollowed and leave the wall whole, and the lane that it would open on. */
export interface Niche {
  tile: Tile;
  mouth: Tile;
}

export function mazeOf({ width, height, marks }: Pick<Site, 'width' | 'height' | 'marks'>): Maze {
  return { name: '', width, height, tiles: marks.join(''), heights: '0'.repeat(marks.length) };
}

/** The hero starts below `home`, in the middle or else on the left. */
export function siteOf(
  ground: Pick<Site, 'width' | 'height' | 'marks' | 'random' | 'flips'>,
  { left, right, bottom }: Lot,
): Site {
  const { width, marks } = ground;
  const start = bottom * width + ((right - left) % 2 ? left : (left + right) / 2);
  marks[start] = TILE.heroStart;
  const board = boardOf(mazeOf(ground));
  const { all, owners } = blocksOf(board);
  const home = all[owners[(bottom - 1) * width + left + 1]!]!;
  const blocks = all.filter((it) => it !== home);
  const walksFrom = (tile: Tile): Int32Array => costsFrom(board.lanes, [tile]);
  const walks = walksFrom(start);
  const isOutside = (tile: Tile): boolean => walks[tile]! < 0 && owners[tile]! < 0;
  return { ...ground, start, home, blocks, lanes: board.outdoors, walks, walksFrom, isOutside };
}

export function stepsOn({ width }: Size): number[] {
  return [-width, -1, width, 1];
}

/** Niches and crypts are none. */
export function isLane({ walks }: Site, tile: Tile): boolean {
  return walks[tile]! >= 0;
}

export function waysFrom(site: Site, tile: Tile): number[] {
  return stepsOn(site).filter((step) => isLane(site, tile + step));
}

/** With nothing opening off it. */
export function isStraight(site: Site, tile: Tile): boolean {
  const ways = waysFrom(site, tile);
  return ways.length === 2 && ways[0] === -ways[1]!;
}

export function isBare({ marks }: Site, tile: Tile): boolean {
  return marks[tile] === TILE.sweet;
}

export function distance(site: Site, a: Tile, b: Tile): number {
  return gridDistance(pointAt(site, a), pointAt(site, b));
}

export function imageOf(site: Site, tile: Tile, flip: Flip): Tile {
  const { x, y } = flipped(site, pointAt(site, tile), flip);
  return y * site.width + x;
}

/** The tile first, and none twice. */
export function imagesOf(site: Site, tile: Tile): Tile[] {
  return [...new Set(site.flips.map((flip) => imageOf(site, tile, flip)))];
}

/** On the tiles and their images, wherever there is still only a sweet. Returns how many that was. */
export function paint(site: Site, tiles: readonly Tile[], mark: TileKind): number {
  const bare = new Set(tiles.flatMap((it) => imagesOf(site, it)).filter((it) => isBare(site, it)));
  for (const tile of bare) site.marks[tile] = mark;
  return bare.size;
}

export function centreOf(site: Size, tiles: readonly Tile[]): Point {
  const points = tiles.map((it) => pointAt(site, it));
  const mean = (axis: 'x' | 'y') => points.reduce((sum, it) => sum + it[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

/** The first of those that cost least. There must be one. */
export function cheapest<T>(choices: readonly T[], costOf: (choice: T) => number): T {
  const costs = choices.map(costOf);
  return choices[costs.indexOf(Math.min(...costs))]!;
}

export function nichesOf(site: Site): Niche[] {
  const { marks, width } = site;
  const isSolid = (tile: Tile): boolean => kindOf(marks[tile]!).footing === 'wall';
  return site.lanes.flatMap((mouth) =>
    stepsOn(site).flatMap((step) => {
      const [tile, side] = [mouth + step, Math.abs(step) === 1 ? width : 1];
      const isWhole =
        marks[tile] === TILE.wall &&
        [side, -side, step, step + side, step - side].every((it) => isSolid(tile + it));
      return isWhole ? { tile, mouth } : [];
    }),
  );
}
