/** A block is an island of wall that a hero can go round, and its rim is the way round it. */
import type { Board } from './board';
import { DIRECTIONS, DOWN, opposite, RIGHT } from './direction';
import { kindAt, type Tile } from './maze';
import { beside, forEachInside, isClockwise, loopsRound, rightmostWay, type Loop } from './loops';
import { isOpen } from './moves';

export interface Block {
  /** In reading order, so the first can stand for the block. A crypt's floor is among them. */
  readonly tiles: readonly Tile[];
  /** Clockwise, and up no dead end. */
  readonly rim: Loop;
}

export interface Blocks {
  readonly width: number;
  readonly all: readonly Block[];
  /** By tile: its block's place in `all`, or -1. */
  readonly owners: Int32Array;
  /** By tile, a bit a direction: the steps that a way round can be made of. No tunnel or passage is one. */
  readonly links: Uint8Array;
}

const NONE = -1;

/** A board is replaced and never altered. */
const found = new WeakMap<Board, Blocks>();

export function blocksOf(board: Board): Blocks {
  let blocks = found.get(board);
  if (!blocks) found.set(board, (blocks = findBlocks(board)));
  return blocks;
}

export function blockAt({ all, owners }: Blocks, tile: Tile): Block | undefined {
  const owner = owners[tile] ?? NONE;
  return owner === NONE ? undefined : all[owner];
}

/** In time that goes by the loop, whatever the size of the maze. */
export function blocksInside(blocks: Blocks, loop: Loop): Block[] {
  const inside: Block[] = [];
  forEachInside(blocks.width, loop, (tile) => {
    const block = blockAt(blocks, tile);
    if (block?.tiles[0] === tile) inside.push(block);
  });
  return inside;
}

function findBlocks(board: Board): Blocks {
  const { maze } = board;
  const { width } = maze;
  const isGround = new Uint8Array(maze.tiles.length);
  for (const tile of board.outdoors) isGround[tile] = Number(!kindAt(maze, tile).isPassage);
  const links = linksOf(board, isGround);

  // Islands that a cliff joins have one way round them all, which is walked only once.
  const all: { tiles: Tile[]; rim: Loop }[] = [];
  const walkedFor = new Map<number, (typeof all)[number] | undefined>();
  const isWalked = new Uint8Array(links.length);
  for (const island of islandsOf(board, isGround)) {
    const above = island[0]! - width;
    const first = rightmostWay(links[above]!, RIGHT);
    if (first === undefined) continue;
    if (!(isWalked[above]! & (1 << first))) {
      const starts: number[] = [];
      const rim = loopsRound(
        width,
        (tile) => links[tile]!,
        above,
        first,
        (from, dir) => {
          isWalked[from]! |= 1 << dir;
          if (!isGround[beside(width, from, DOWN)]) starts.push(4 * from + dir);
        },
      ).find((loop) => isClockwise(width, loop));
      const block = rim && { tiles: [], rim };
      if (block) all.push(block);
      for (const start of starts) walkedFor.set(start, block);
    }
    const tiles = walkedFor.get(4 * above + first)?.tiles;
    for (const tile of island) tiles?.push(tile);
  }

  const owners = new Int32Array(links.length).fill(NONE);
  all.forEach(({ tiles }, place) => {
    for (const tile of tiles.sort((a, b) => a - b)) owners[tile] = place;
  });
  return { width, all, owners, links };
}

/** A current counts in both directions: a rim that nobody can follow may still be inside a wider way. */
function linksOf({ maze: { width }, lanes, outdoors }: Board, isGround: Uint8Array): Uint8Array {
  const links = new Uint8Array(isGround.length);
  for (const tile of outdoors)
    for (const dir of DIRECTIONS) {
      const next = beside(width, tile, dir);
      const isOverEdge = Math.abs((next % width) - (tile % width)) > 1;
      if (isOverEdge || !isGround[tile] || !isGround[next] || !isOpen(lanes, tile, dir)) continue;
      links[tile]! |= 1 << dir;
      links[next]! |= 1 << opposite(dir);
    }
  return links;
}

/** Those that have some wall and are clear of the edge. Nobody gets between two corners that touch. */
function* islandsOf({ maze }: Board, isGround: Uint8Array): Generator<Tile[]> {
  const { width, height } = maze;
  const isSeen = isGround.slice();
  for (let first = isSeen.indexOf(0); first >= 0; first = isSeen.indexOf(0, first)) {
    const island = [first];
    let isAtEdge = false;
    isSeen[first] = 1;
    for (const tile of island) {
      const [x, y] = [tile % width, Math.floor(tile / width)];
      for (let row = y - 1; row <= y + 1; row++)
        for (let column = x - 1; column <= x + 1; column++) {
          const next = row * width + column;
          if (row < 0 || column < 0 || row === height || column === width) isAtEdge = true;
          else if (!isSeen[next]) {
            isSeen[next] = 1;
            island.push(next);
          }
        }
    }
    if (!isAtEdge && island.some((tile) => kindAt(maze, tile).footing === 'wall')) yield island;
  }
}
