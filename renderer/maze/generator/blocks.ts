/** Joins the cells of the lattice into the bars, Ls, Ts and Ss that become wall blocks. */
import { DIRECTIONS, DX, DY } from '../direction';
import type { Point } from '../maze';
import { pick, randomBelow, type Random } from '../random';
import type { Lattice } from './lattice';
import { shuffled } from './shuffled';

/** In cells. With the mirror's help five could enclose another block, and cut its corridor off. */
const BLOCK_SIZES = [2, 2, 2, 3, 3, 3, 4];
/** For rings. A lone cell's rim is 12 to 16 tiles, and these are for what lies between the clusters. */
const RING_BLOCK_SIZES = [2, 2, 2, 3];
const CLUSTERS = [
  { width: 2, height: 2 },
  { width: 2, height: 1 },
  { width: 1, height: 2 },
];
/** Of the cells, how many are to stay alone. */
const CLUSTERED_SHARE = 0.55;
const LARGEST_BLOCK = 4;
const LARGEST_ON_MIRROR = 3;
/** How many cells of the edge it takes to earn one, on average. */
const CELLS_PER_NOTCH = 3;
const CELLS_PER_TUNNEL = 4;

const FREE = -1;
/** The outer wall, with the notches that reach in from it. */
const OUTSIDE = 0;
const CRYPT_BLOCK = 1;

export interface Blocks {
  /** The block that a cell belongs to. Cells beyond the lattice belong to the outer wall. */
  at(column: number, row: number): number;
  /** The lattice rows on which a tunnel leaves by the sides. */
  tunnelRows: number[];
}

/** The block of each cell, by row. */
type Owners = number[][];

interface Plan {
  owners: Owners;
  /** The cells of each block that may still grow, by its number. */
  members: Point[][];
  heroRow: number;
  sizes: readonly number[];
}

export function joinBlocks(random: Random, lattice: Lattice, isForRings: boolean): Blocks {
  const { xs, ys, crypt, heroRow } = lattice;
  const owners: Owners = ys.slice(1).map(() => xs.map(() => FREE));
  owners[crypt.row]!.fill(CRYPT_BLOCK, crypt.column);
  const tunnelRows = chooseTunnels(random, owners);
  cutNotches(random, owners);

  const sizes = isForRings ? RING_BLOCK_SIZES : BLOCK_SIZES;
  const plan: Plan = { owners, members: [[], []], heroRow, sizes };
  const cells = owners.flatMap((row, y) => row.map((_, x) => ({ x, y })));
  if (isForRings) setClusters(random, plan, lattice, cells);
  for (const cell of shuffled(random, cells)) {
    if (ownerOf(owners, cell) === FREE) growBlock(random, plan, cell);
  }
  return { at: (x, y) => ownerOf(owners, { x, y }) ?? OUTSIDE, tunnelRows };
}

function chooseTunnels(random: Random, owners: Owners): number[] {
  const innerRows = owners.map((_, row) => row).slice(1);
  const most = Math.ceil(owners.length / CELLS_PER_TUNNEL);
  const rows = shuffled(random, innerRows).slice(0, Math.max(1, most - randomBelow(random, 2)));
  // Some tunnels are long: they run between two notches. Corners are left for the pumpkins.
  for (const row of rows) {
    if (row < 2 || row > owners.length - 2 || randomBelow(random, 2) > 0) continue;
    owners[row - 1]![0] = owners[row]![0] = OUTSIDE;
  }
  return rows;
}

/** Notches break up the corridor round the edge, which would otherwise be one long lap. */
function cutNotches(random: Random, owners: Owners): void {
  const lastRow = owners.length - 1;
  const edge = [
    ...owners.map((_, y) => ({ x: 0, y })).slice(1, -1),
    ...owners[0]!.flatMap((_, x) => [0, lastRow].map((y) => ({ x, y }))).slice(2),
  ];
  for (const cell of shuffled(random, edge)) {
    const hasRoom = neighboursOf(owners, cell).every((next) => ownerOf(owners, next) === FREE);
    if (hasRoom && randomBelow(random, CELLS_PER_NOTCH) === 0) owners[cell.y]![cell.x] = OUTSIDE;
  }
}

/** Of lone cells. The first is between the crypt and the hero, and no two of them touch side by side. */
function setClusters(random: Random, plan: Plan, { crypt }: Lattice, cells: Point[]): void {
  const { owners, members } = plan;
  let left = CLUSTERED_SHARE * cells.length;
  const set = (cluster: Point[]): void => {
    // With no members, nothing joins it.
    for (const { x, y } of cluster) owners[y]![x] = members.push([]) - 1;
    left -= cluster.length;
  };
  const isClustered = (cell: Point): boolean => ownerOf(owners, cell)! > CRYPT_BLOCK;

  // In a low maze, only a wider block beside the first one has room for a niche.
  const from = crypt.column + Number(randomBelow(random, 3) === 0);
  set(cells.filter(({ x, y }) => x >= from && y === crypt.row + 1));
  for (const corner of shuffled(random, cells)) {
    if (left <= 0) return;
    const cluster = [CLUSTERS[0]!, pick(random, CLUSTERS.slice(1))]
      .map(({ width, height }) =>
        Array.from({ length: width * height }, (_, i) => ({
          x: corner.x + (i % width),
          y: corner.y + Math.floor(i / width),
        })),
      )
      .find((it) =>
        it.every(
          (cell) => ownerOf(owners, cell) === FREE && !neighboursOf(owners, cell).some(isClustered),
        ),
      );
    if (cluster) set(cluster);
  }
}

function growBlock(random: Random, plan: Plan, first: Point): void {
  const { owners, members } = plan;
  const block = members.push([]) - 1;
  const cells = members[block]!;
  const size = pick(random, plan.sizes);
  for (let choices = [first]; choices.length > 0 && cells.length < size;) {
    add(plan, block, pick(random, choices));
    choices = cells
      .flatMap((own) => neighboursOf(owners, own))
      .filter((cell) => ownerOf(owners, cell) === FREE && suits(plan, block, cell));
  }
  if (cells.length > 1) return;

  // Many lone cells would look like a grid, so one that found no room joins a neighbour.
  const hosts = neighboursOf(owners, first)
    .map((cell) => ownerOf(owners, cell)!)
    .filter((host) => host > CRYPT_BLOCK && members[host]!.length > 0 && suits(plan, host, first));
  if (hosts.length > 0) add(plan, pick(random, hosts), first);
}

function add({ owners, members }: Plan, block: number, cell: Point): void {
  owners[cell.y]![cell.x] = block;
  members[block]!.push(cell);
}

/** Whether the block would still be a good shape with one more cell. */
function suits({ owners, members, heroRow }: Plan, block: number, cell: Point): boolean {
  const cells = [...members[block]!, cell];
  const onMirror = cells.filter(({ x }) => x === owners[0]!.length - 1);
  const coversHero = [heroRow - 1, heroRow].every((row) => onMirror.some(({ y }) => y === row));
  const isLongBar =
    cells.length > 2 &&
    (cells.every(({ x }) => x === cell.x) || cells.every(({ y }) => y === cell.y));
  const isSquare =
    neighboursOf(owners, cell).filter((c) => ownerOf(owners, c) === block).length > 1;
  const largest = onMirror.length > 0 ? LARGEST_ON_MIRROR : LARGEST_BLOCK;
  return cells.length <= largest && !coversHero && !isLongBar && !isSquare;
}

function ownerOf(owners: Owners, { x, y }: Point): number | undefined {
  return owners[y]?.[x];
}

function neighboursOf(owners: Owners, cell: Point): Point[] {
  const around = DIRECTIONS.map((dir) => ({ x: cell.x + DX[dir], y: cell.y + DY[dir] }));
  return around.filter((next) => ownerOf(owners, next) !== undefined);
}
