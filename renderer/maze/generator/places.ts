/** How the rule of each place is laid into a generated maze. None can make it unplayable. */
import { checkMaze } from '../check';
import { DOWN, opposite, UP } from '../direction';
import { gridDistance, KINDS, pointAt, TILE, type Tile } from '../maze';
import { pick } from '../random';
import {
  anyOf,
  isCorridor,
  mazeOn,
  nichesOf,
  openingsOf,
  paint,
  stretchesOf,
  type Canvas,
} from './canvas';

/** In tiles: how much of the left half each feature serves, and how far apart they stay. */
const AREA = { grave: 55, cornfield: 130, door: 100, current: 110 };
const APART = { grave: 4, cornfield: 8, door: 6, passage: 3 };
const CORNFIELD_REACH = 3;
const SHORTEST_CURRENT = { usual: 6, cramped: 4 };

/** Half as many where room is short, which leaves some for the rules that follow. */
const countFor = ({ marks, isCramped }: Canvas, area: number): number =>
  Math.ceil(marks.length / 2 / area / (isCramped ? 2 : 1));

function distance({ maze }: Canvas, a: Tile, b: Tile): number {
  return gridDistance(pointAt(maze, a), pointAt(maze, b));
}

/** The first of the spots that keep clear of one another, as many as the maze has room for. */
function spaced(
  canvas: Canvas,
  spots: Tile[],
  feature: keyof typeof APART & keyof typeof AREA,
): Tile[] {
  const chosen: Tile[] = [];
  for (const spot of spots) {
    if (chosen.length === countFor(canvas, AREA[feature])) break;
    if (chosen.every((it) => distance(canvas, it, spot) >= APART[feature])) chosen.push(spot);
  }
  return chosen;
}

/** Crossroads first. */
function junctionsOf(canvas: Canvas): Tile[] {
  const sweets = anyOf(canvas, TILE.sweet);
  return [4, 3].flatMap((ways) => sweets.filter((it) => openingsOf(canvas, it).length === ways));
}

function graves(canvas: Canvas): void {
  const spots = anyOf(canvas, TILE.sweet).filter((tile) => isCorridor(canvas, tile));
  for (const tile of spaced(canvas, spots, 'grave')) paint(canvas, tile, TILE.grave);
}

/** Round a junction, with a sweet left between one stalk and the next. */
function corn(canvas: Canvas): void {
  const middles = [...junctionsOf(canvas), ...(canvas.isCramped ? anyOf(canvas, TILE.sweet) : [])];
  for (const middle of spaced(canvas, middles, 'cornfield')) {
    for (const tile of anyOf(canvas, TILE.sweet)) {
      const away = distance(canvas, middle, tile);
      if (away <= CORNFIELD_REACH && away % 2 === 1) paint(canvas, tile, TILE.corn);
    }
  }
}

function doors(canvas: Canvas): void {
  for (const tile of spaced(canvas, junctionsOf(canvas), 'door'))
    paint(canvas, tile, TILE.revolvingDoor);
}

/** Two that cross the maze corner to corner. Whoever goes in at one end walks on out of the other. */
function passages(canvas: Canvas): void {
  const { width, height } = canvas.maze;
  const nearest = (tiles: Tile[], corner: Tile): Tile[] =>
    tiles
      .filter((tile) => 2 * (tile % width) + 4 < width)
      .sort((a, b) => distance(canvas, a, corner) - distance(canvas, b, corner))
      .slice(0, canvas.isCramped ? undefined : 1);
  const tops = nearest(nichesOf(canvas, UP), 0);
  const bottoms = nearest(nichesOf(canvas, DOWN), (height - 1) * width);
  const ends = tops
    .flatMap((top) => bottoms.map((bottom) => ({ top, bottom })))
    .find(({ top, bottom }) => distance(canvas, top, bottom) >= APART.passage);
  if (!ends) return;
  const { top, bottom } = ends;
  paint(canvas, top, TILE.passage1, TILE.passage2);
  paint(canvas, bottom, TILE.passage2, TILE.passage1);
}

/** Along whole lanes. One that would cut anything off, or trap a hero, is taken out again. */
function currents(canvas: Canvas): void {
  const shortest = SHORTEST_CURRENT[canvas.isCramped ? 'cramped' : 'usual'];
  let left = countFor(canvas, AREA.current);
  for (const { tiles, dir } of stretchesOf(canvas, () => true)) {
    if (left === 0 || tiles.length < shortest) continue;
    const before = [...canvas.marks];
    const stream = pick(canvas.random, [dir, opposite(dir)]);
    const { mark } = KINDS.find((kind) => kind.stream === stream)!;
    for (const tile of tiles) if (isCorridor(canvas, tile)) paint(canvas, tile, mark);
    if (checkMaze(mazeOn(canvas)).length === 0) left--;
    else canvas.marks = before;
  }
}

export const PLACE_RULES = { graves, corn, doors, passages, currents };
export type PlaceRule = keyof typeof PLACE_RULES;
