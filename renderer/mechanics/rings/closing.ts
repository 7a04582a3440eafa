/** The rings that lines make as they lie. The work goes by their length, and never by the maze's size. */
import type { Blocks } from '../../maze/blocks';
import { DIRECTIONS, LEFT, opposite } from '../../maze/direction';
import { beside, loopsRound, rightmostWay, type Loop } from '../../maze/loops';
import type { Tile } from '../../maze/maze';
import { stepBetween } from './paths';

/** Beside a tile's ways out: that it is part of a piece which has been gone round. */
const TAKEN = 1 << DIRECTIONS.length;

/** By tile, the ways that lines leave it by. It is blank between calls, and kept so as not to be made for each. */
const slates = new WeakMap<Blocks, Uint8Array>();

/** The outline of all that the lines shut in. A line that turns back on itself shuts in nothing. */
export function ringsOf(blocks: Blocks, lines: readonly (readonly Tile[])[]): Loop[] {
  let ways = slates.get(blocks);
  if (!ways) slates.set(blocks, (ways = new Uint8Array(blocks.links.length)));
  let meets = false;
  for (const line of lines) if (draw(blocks, ways, line)) meets = true;
  const rings = meets ? outlinesOf(blocks.width, ways, lines) : [];
  for (const line of lines) for (let i = 0; i < line.length; i++) ways[line[i]!] = 0;
  return rings;
}

/** Returns whether it came by a new way to somewhere already drawn, without which there is no ring. */
function draw(blocks: Blocks, ways: Uint8Array, line: readonly Tile[]): boolean {
  let meets = false;
  for (let i = 1; i < line.length; i++) {
    const from = line[i - 1]!;
    const to = line[i]!;
    const dir = stepBetween(blocks, from, to);
    if (dir === undefined || ways[from]! & (1 << dir)) continue;
    meets ||= ways[to] !== 0;
    ways[from]! |= 1 << dir;
    ways[to]! |= 1 << opposite(dir);
  }
  return meets;
}

function outlinesOf(width: number, ways: Uint8Array, lines: readonly (readonly Tile[])[]): Loop[] {
  const links = (tile: Tile): number => ways[tile]!;
  const loops: Loop[] = [];
  for (const line of lines)
    for (const start of line) {
      if (ways[start] === 0 || ways[start]! & TAKEN) continue;
      // Nothing is above it, so whoever heads left from there has the outside on the right.
      const corner = takePiece(width, ways, start);
      loops.push(...loopsRound(width, links, corner, rightmostWay(links(corner), LEFT)!));
    }
  return loops;
}

/** All that hangs together with a tile. Returns the first of it, in reading order. */
function takePiece(width: number, ways: Uint8Array, start: Tile): Tile {
  const piece = [start];
  let first = start;
  ways[start]! |= TAKEN;
  for (const tile of piece) {
    first = Math.min(first, tile);
    for (const dir of DIRECTIONS) {
      const next = beside(width, tile, dir);
      if (!(ways[tile]! & (1 << dir)) || ways[next]! & TAKEN) continue;
      ways[next]! |= TAKEN;
      piece.push(next);
    }
  }
  return first;
}
