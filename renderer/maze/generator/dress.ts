/** Turns a plain maze from `generateMaze` into one with wisps, a gate or a king, and places' rules. */
import { UP } from '../direction';
import { placeOf, TILE, tilesOfKind, type Maze, type TileKind } from '../maze';
import { createRandom } from '../random';
import { anyOf, isCorridor, mazeOn, nichesOf, paint, stretchesOf, type Canvas } from './canvas';
import { PLACE_RULES, type PlaceRule } from './places';

export interface Outfit {
  seed: number;
  /** There may be one more, since they come in pairs, or fewer in a maze with no room. */
  wisps: number;
  rules: readonly PlaceRule[];
  /** Up to seven, which fill the crypt. As in the plain maze if absent. */
  ghosts?: number;
  /** In place of the gate. His hall makes the maze taller. */
  hasKing?: boolean;
}

const HALL_ROWS = 7;
const LONGEST_BED = 3;

/** The same on every machine, symmetrical but for gate and ghosts, and as playable as the maze was. */
export function dressMaze(plain: Maze, { seed, wisps, rules, ghosts, hasKing }: Outfit): Maze {
  const maze = hasKing ? withHall(plain) : plain;
  const canvas = { maze, marks: [...maze.tiles] as TileKind[], random: createRandom(~seed) };
  if (ghosts !== undefined) houseGhosts(canvas, ghosts);
  if (!hasKing) hangGate(canvas);
  for (const rule of rules) PLACE_RULES[rule](canvas);
  bedWisps(canvas, wisps);
  return mazeOn(canvas);
}

/** The crypt's floor is drawn out into a hall. Only upright corridors cross that row, so they stretch. */
function withHall(maze: Maze): Maze {
  const { width, tiles } = maze;
  const floor = (placeOf(maze, tilesOfKind(maze, TILE.ghostStart)[0]!).y + 1) * width;
  const row = tiles.slice(floor, floor + width).replaceAll(TILE.pumpkin, TILE.sweet);
  const marks = [...(tiles.slice(0, floor) + row.repeat(HALL_ROWS) + tiles.slice(floor))];
  marks[floor + (HALL_ROWS >> 1) * width + (width >> 1)] = TILE.king;
  const height = maze.height + HALL_ROWS;
  return { ...maze, height, tiles: marks.join(''), heights: '0'.repeat(marks.length) };
}

/** Every other place in the crypt is filled first. */
function houseGhosts({ maze, marks }: Canvas, count: number): void {
  const starts = tilesOfKind(maze, TILE.ghostStart);
  const between = starts.map((tile) => tile + 1).filter((tile) => marks[tile] === TILE.floor);
  [...starts, ...between].forEach((tile, place) => {
    marks[tile] = place < count ? TILE.ghostStart : TILE.floor;
  });
}

/** In a niche as near the middle as there is one, or else a pair in the corridors. */
function hangGate(canvas: Canvas): void {
  const { width } = canvas.maze;
  const [niche] = nichesOf(canvas, UP).sort((a, b) => (b % width) - (a % width));
  if (niche === undefined) paint(canvas, anyOf(canvas, TILE.sweet)[0]!, TILE.gate);
  else canvas.marks[niche] = TILE.gate;
}

/** A few together, so that a line grows in spurts and each bed is worth a detour. */
function bedWisps(canvas: Canvas, count: number): void {
  const beds = stretchesOf(canvas, (tile) => isCorridor(canvas, tile)).flatMap(({ tiles }) =>
    tiles.slice(Math.max(0, tiles.length - LONGEST_BED) >> 1).slice(0, LONGEST_BED),
  );
  for (const tile of beds.slice(0, Math.ceil(count / 2))) paint(canvas, tile, TILE.wisp);
}
