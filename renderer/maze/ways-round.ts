/**
 * The shortest way round each block that a hero can really take. That is usually its rim, but currents
 * may forbid the rim, and a wider way may cut across a bay in it.
 */
import { blocksOf, type Block } from './blocks';
import type { Board } from './board';
import { DIRECTIONS, LEFT, RIGHT, type Direction } from './direction';
import { beside, type Loop } from './loops';
import { pointAt, type Tile } from './maze';
import { isOpen } from './moves';

/** Steps of search, shared by the blocks that need one. Among thousands, each looks only nearby. */
const WORK = { inAll: 20_000_000, leastEach: 2000 };

/** In the order of `blocksOf`. `undefined` for a block that has none. */
export function waysRound(board: Board): (Loop | undefined)[] {
  const { all, width } = blocksOf(board);
  const rims = all.map(({ rim }) => (canBeFollowed(board, rim) ? rim : undefined));
  const needsSearch = all.map(({ rim }, place) => !rims[place] || hasBay(width, rim));
  const searches = needsSearch.filter(Boolean).length;
  if (searches === 0) return rims;
  const search = createSearch(board, Math.max(WORK.leastEach, WORK.inAll / searches));
  return all.map((block, place) => (needsSearch[place] ? search(block, rims[place]) : rims[place]));
}

function canBeFollowed({ lanes, maze: { width } }: Board, rim: Loop): boolean {
  const leads = (from: Tile, to: Tile): boolean =>
    DIRECTIONS.some((dir) => beside(width, from, dir) === to && isOpen(lanes, from, dir));
  const next = (i: number): Tile => rim[(i + 1) % rim.length]!;
  return rim.every((it, i) => leads(it, next(i))) || rim.every((it, i) => leads(next(i), it));
}

/** Without one, a rim is as short as the box round it, and nothing is shorter. */
function hasBay(width: number, rim: Loop): boolean {
  const span = (of: number[]): number =>
    of.reduce((a, b) => Math.max(a, b)) - of.reduce((a, b) => Math.min(a, b));
  const [xs, ys] = [rim.map((it) => it % width), rim.map((it) => Math.floor(it / width))];
  return rim.length > 2 * (span(xs) + span(ys));
}

/**
 * A closed way holds a block if it crosses a line drawn up from it an odd number of times. So the search
 * is over states, `2 × tile + crossings % 2`, from each tile beside that line to the same tile made odd.
 */
function createSearch(board: Board, work: number) {
  const { width, links } = blocksOf(board);
  const seenIn = new Int32Array(2 * links.length);
  const [cameFrom, steps, queue] = [seenIn.slice(), seenIn.slice(), seenIn.slice()];
  let round = 0;

  /** The line runs up the right side of `top`'s column. Returns the loop, and the steps that it took. */
  function loopFrom(start: Tile, top: Tile, shorterThan: number, most: number) {
    const [column, goal] = [top % width, 2 * start + 1];
    const crosses = (tile: Tile, dir: Direction): boolean =>
      tile < top && tile % width === (dir === RIGHT ? column : dir === LEFT ? column + 1 : -1);
    queue[0] = 2 * start;
    steps[2 * start] = 0;
    seenIn[2 * start] = ++round;
    let [head, tail] = [0, 1];
    while (head < tail && head < most && seenIn[goal] !== round) {
      const state = queue[head++]!;
      const tile = state >> 1;
      if (steps[state]! + 1 >= shorterThan) break;
      for (const dir of DIRECTIONS) {
        if (!(links[tile]! & (1 << dir)) || !isOpen(board.lanes, tile, dir)) continue;
        const next = 2 * beside(width, tile, dir) + ((state & 1) ^ Number(crosses(tile, dir)));
        if (seenIn[next] === round) continue;
        seenIn[next] = round;
        cameFrom[next] = state;
        steps[next] = steps[state]! + 1;
        queue[tail++] = next;
      }
    }
    if (seenIn[goal] !== round) return { spent: head };
    const loop: Tile[] = [];
    for (let state = goal; state !== 2 * start; state = cameFrom[state]!) loop.push(state >> 1);
    return { loop: loop.reverse(), spent: head };
  }

  return ({ tiles }: Block, known: Loop | undefined): Loop | undefined => {
    const top = tiles[0]!;
    let [shortest, left] = [known, work];
    for (let rows = 1; rows <= pointAt(board.maze, top).y && left > 0; rows++) {
      const [start, shorterThan] = [top - rows * width, shortest?.length ?? Infinity];
      if (2 * rows >= shorterThan) break;
      if (!(links[start]! & (1 << RIGHT))) continue;
      const { loop, spent } = loopFrom(start, top, shorterThan, left);
      shortest = loop ?? shortest;
      left -= spent;
    }
    return shortest;
  };
}
