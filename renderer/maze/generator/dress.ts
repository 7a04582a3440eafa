/** Turns a plain maze from `generateMaze` into one with wisps, a gate or a king, and places' rules. */
import { blocksOf } from '../blocks';
import { boardOf } from '../board';
import { UP } from '../direction';
import { costsFrom } from '../direction-table';
import { pointAt, TILE, tilesOfKind, type Maze, type Tile, type TileKind } from '../maze';
import { createRandom } from '../random';
import { anyOf, isCorridor, mazeOn, nichesOf, paint, stretchesOf, type Canvas } from './canvas';
import { PLACE_RULES, type PlaceRule } from './places';

export interface Outfit {
  seed: number;
  /** There may be one more, since they come in pairs, or fewer in a maze with no room. */
  wisps: number;
  rules: readonly PlaceRule[];
  /** In place of the gate. His hall makes the maze taller. */
  hasKing?: boolean;
  /** For a maze in which the usual way leaves something out. */
  isCramped?: boolean;
  /** The first wisps then lead round a small block by the hero's start. */
  isForRings?: boolean;
}

const HALL_ROWS = 7;
const LONGEST_BED = 3;
/** In tiles: what a maze for rings should begin with, and how far from the hero. */
export const FIRST_BLOCK = { longestRim: 16, farthest: 3 };
/** In the left half. */
const SWEETS_SPARED = 3;
/** Those that the fewest spots suit come first. */
const CRAMPED_ORDER: readonly PlaceRule[] = ['passages', 'currents', 'doors', 'graves', 'corn'];

/** The same on every machine, symmetrical but for the gate, and as playable as the maze was. */
export function dressMaze(plain: Maze, outfit: Outfit): Maze {
  const { seed, wisps, hasKing, isCramped = false } = outfit;
  const rules = isCramped ? CRAMPED_ORDER.filter((it) => outfit.rules.includes(it)) : outfit.rules;
  const maze = hasKing ? withHall(plain) : plain;
  const marks = [...maze.tiles] as TileKind[];
  const canvas = { maze, marks, random: createRandom(~seed), isCramped };
  if (!hasKing) hangGate(canvas);
  const laid = outfit.isForRings ? lineFirstBlock(canvas) : 0;
  for (const rule of rules) PLACE_RULES[rule](canvas);
  bedWisps(canvas, Math.max(0, wisps - laid));
  return mazeOn(canvas);
}

/** The crypt's floor is drawn out into a hall. Only upright corridors cross that row, so they stretch. */
function withHall(maze: Maze): Maze {
  const { width, tiles } = maze;
  const floor = (pointAt(maze, tilesOfKind(maze, TILE.ghostStart)[0]!).y + 1) * width;
  const row = tiles.slice(floor, floor + width).replaceAll(TILE.pumpkin, TILE.sweet);
  const marks = [...(tiles.slice(0, floor) + row.repeat(HALL_ROWS) + tiles.slice(floor))];
  marks[floor + (HALL_ROWS >> 1) * width + (width >> 1)] = TILE.king;
  const height = maze.height + HALL_ROWS;
  return { ...maze, height, tiles: marks.join(''), heights: '0'.repeat(marks.length) };
}

/** In a niche as near the middle as there is one, or else a pair in the corridors. */
function hangGate(canvas: Canvas): void {
  const { width } = canvas.maze;
  const [niche] = nichesOf(canvas, UP).sort((a, b) => (b % width) - (a % width));
  if (niche === undefined) paint(canvas, anyOf(canvas, TILE.sweet)[0]!, TILE.gate);
  else canvas.marks[niche] = TILE.gate;
}

/** All along the rim of the nearest small block, so that going round it closes a ring. Returns how many. */
function lineFirstBlock(canvas: Canvas): number {
  const board = boardOf(mazeOn(canvas));
  const walks = costsFrom(board.lanes, board.heroStarts);
  const [first] = blocksOf(board)
    .all.map(({ rim }) => ({
      rim,
      excess: Math.max(0, rim.length - FIRST_BLOCK.longestRim),
      away: Math.min(...rim.map((tile) => walks[tile]!)),
    }))
    .sort((a, b) => a.excess - b.excess || a.away - b.away || a.rim.length - b.rim.length);
  for (const tile of first?.rim ?? [])
    if (canvas.marks[tile] === TILE.sweet || canvas.marks[tile] === TILE.floor)
      paint(canvas, tile, TILE.wisp);
  return canvas.marks.filter((mark) => mark === TILE.wisp).length;
}

/** A few together, so that a line grows in spurts and each bed is worth a detour. */
function bedWisps(canvas: Canvas, count: number): void {
  const beds = stretchesOf(canvas, (tile) => isCorridor(canvas, tile)).flatMap(({ tiles }) =>
    tiles.slice(Math.max(0, tiles.length - LONGEST_BED) >> 1).slice(0, LONGEST_BED),
  );
  const spots = canvas.isCramped ? withOtherSweets(canvas, beds) : beds;
  for (const tile of spots.slice(0, Math.ceil(count / 2))) paint(canvas, tile, TILE.wisp);
}

/** The beds and then any sweet left of the middle, but for a few that stay to be eaten. */
function withOtherSweets(canvas: Canvas, beds: Tile[]): Tile[] {
  const { width } = canvas.maze;
  const sweets = anyOf(canvas, TILE.sweet).filter((tile) => 2 * (tile % width) + 1 < width);
  return [...new Set([...beds, ...sweets])].slice(0, -SWEETS_SPARED);
}
