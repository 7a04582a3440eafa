/** Digs the paths, ponds and squares of the land out of solid hedge. Every path joins every other. */
import { DIRECTIONS, DX, DY, type Direction } from '../../../../maze/direction';
import { shuffled } from '../../../../maze/generator/shuffled';
import { TILE, type Point, type TileKind } from '../../../../maze/maze';
import { pick, randomBelow, type Random } from '../../../../maze/random';
import type { Scenery } from '../kinds';
import { LAND } from '../tuning';
import { junctionsAlong, parcelOf, PITCH, pointsIn, type Landmarks } from './landmarks';

/** In junctions. */
const LONGEST_POND = 3;

interface Site {
  random: Random;
  side: number;
  scenery: readonly Scenery[];
  tiles: TileKind[];
  /** Every junction of the lattice, in reading order. */
  junctions: Point[];
  /** The parcels of the junctions that paths may not use. */
  builtOver: Set<number>;
}

const moved = ({ x, y }: Point, dx: number, dy = dx): Point => ({ x: x + dx, y: y + dy });
const nextTo = (point: Point, dir: Direction): Point => moved(point, DX[dir], DY[dir]);

export function digTerrain(
  random: Random,
  side: number,
  scenery: readonly Scenery[],
  { camp, beacons, crypts }: Landmarks,
): string {
  const site: Site = {
    random,
    side,
    scenery,
    tiles: scenery.map(() => TILE.wall),
    junctions: pointsIn({ x: 0, y: 0 }, junctionsAlong(side)),
    builtOver: new Set(),
  };
  const squares = [camp, ...beacons, ...crypts];
  placeBlocks(site, squares);
  digMaze(site, camp);
  digLoops(site);
  dressPlots(site);
  for (const junction of site.junctions) {
    const hasPumpkin =
      isUsable(site, junction) && randomBelow(random, LAND.junctionsPerPumpkin) === 0;
    if (hasPumpkin) fill(site, parcelOf(junction), 1, 1, TILE.pumpkin);
  }

  const inner = 2 * PITCH - 1;
  for (const square of squares) {
    for (const corner of pointsIn(moved(square, -1), 2)) digRound(site, corner, 1, 1);
    fill(site, moved(parcelOf(square), 1 - PITCH), inner, inner, TILE.floor);
  }
  fill(site, parcelOf(camp), 1, 1, TILE.heroStart);
  for (const crypt of crypts.map(parcelOf)) {
    fill(site, moved(crypt, -1), 3, 3, TILE.wall);
    fill(site, crypt, 1, 1, TILE.ghostStart);
    fill(site, moved(crypt, 0, 1), 1, 1, TILE.door);
  }
  return site.tiles.join('');
}

function tileOf({ side }: Site, { x, y }: Point): number {
  return y * side + x;
}

function fill(site: Site, corner: Point, width: number, height: number, kind: TileKind): void {
  for (const parcel of pointsIn(corner, width, height)) site.tiles[tileOf(site, parcel)] = kind;
}

function easelFor(site: Site, junction: Point): Scenery {
  return site.scenery[tileOf(site, parcelOf(junction))]!;
}

function happens(site: Site, junction: Point, what: keyof typeof LAND.layouts.hedges): boolean {
  return randomBelow(site.random, 100) < LAND.layouts[easelFor(site, junction)][what];
}

function isUsable(site: Site, junction: Point): boolean {
  const { x, y } = junction;
  const isOnLand = Math.min(x, y) >= 0 && Math.max(x, y) < junctionsAlong(site.side);
  return isOnLand && !site.builtOver.has(tileOf(site, parcelOf(junction)));
}

function isDug(site: Site, junction: Point, dir: Direction): boolean {
  return site.tiles[tileOf(site, nextTo(parcelOf(junction), dir))] === TILE.sweet;
}

function dig(site: Site, junction: Point, dir: Direction): void {
  for (let i = 0; i <= PITCH; i++) {
    site.tiles[tileOf(site, moved(parcelOf(junction), i * DX[dir], i * DY[dir]))] = TILE.sweet;
  }
}

/** A path round a rectangle measured in junctions. */
function digRound(site: Site, corner: Point, width: number, height: number): void {
  const from = parcelOf(corner);
  const [across, down] = [width * PITCH, height * PITCH];
  for (const y of [0, down]) fill(site, moved(from, 0, y), across + 1, 1, TILE.sweet);
  for (const x of [0, across]) fill(site, moved(from, x, 0), 1, down + 1, TILE.sweet);
}

/** Ponds and thickets. Each keeps a whole ring of junctions round it, so none cuts anything off. */
function placeBlocks(site: Site, squares: readonly Point[]): void {
  const isInSquare = ({ x, y }: Point): boolean =>
    squares.some((square) => Math.max(Math.abs(square.x - x), Math.abs(square.y - y)) <= 1);
  for (const corner of shuffled(site.random, site.junctions)) {
    if (!happens(site, corner, 'blocks')) continue;
    const isPond = easelFor(site, corner) === 'pond';
    const length = (): number => (isPond ? 1 + randomBelow(site.random, LONGEST_POND) : 1);
    const [width, height] = [length(), length()];
    const covered = pointsIn(corner, width, height);
    const ring = moved(corner, -1);
    const hasRoom = pointsIn(ring, width + 2, height + 2).every((p) => isUsable(site, p));
    if (!hasRoom || covered.some(isInSquare)) continue;

    for (const junction of covered) site.builtOver.add(tileOf(site, parcelOf(junction)));
    if (!isPond) continue;
    digRound(site, ring, width + 1, height + 1);
    fill(
      site,
      moved(parcelOf(ring), 1),
      (width + 1) * PITCH - 1,
      (height + 1) * PITCH - 1,
      TILE.gap,
    );
  }
}

/** Depth first, which reaches every junction by long winding paths. */
function digMaze(site: Site, start: Point): void {
  const keyOf = (junction: Point): number => tileOf(site, junction);
  const seen = new Set([keyOf(start)]);
  for (const trail = [start]; trail.length > 0;) {
    const here = trail.at(-1)!;
    const fresh = waysFrom(site, here).filter((dir) => !seen.has(keyOf(nextTo(here, dir))));
    if (fresh.length === 0) {
      trail.pop();
      continue;
    }
    const dir = pick(site.random, fresh);
    dig(site, here, dir);
    seen.add(keyOf(nextTo(here, dir)));
    trail.push(nextTo(here, dir));
  }
}

function waysFrom(site: Site, junction: Point): Direction[] {
  return DIRECTIONS.filter((dir) => isUsable(site, nextTo(junction, dir)));
}

/** Opens every dead end, where a chase could have only one outcome, and more by the scenery. */
function digLoops(site: Site): void {
  for (const junction of site.junctions.filter((j) => isUsable(site, j))) {
    const ways = waysFrom(site, junction);
    const shut = ways.filter((dir) => !isDug(site, junction, dir));
    const isDeadEnd = ways.length - shut.length < 2;
    if (shut.length > 0 && (isDeadEnd || happens(site, junction, 'paths'))) {
      dig(site, junction, pick(site.random, shut));
    }
  }
}

/** Turns some plots into lawns and pools. They get a path all round, to leave no ragged hedge. */
function dressPlots(site: Site): void {
  for (const corner of site.junctions) {
    if (!pointsIn(corner, 2).every((junction) => isUsable(site, junction))) continue;
    const isLawn = happens(site, corner, 'lawns');
    if (!isLawn && !happens(site, corner, 'pools')) continue;
    digRound(site, corner, 1, 1);
    fill(site, moved(parcelOf(corner), 1), PITCH - 1, PITCH - 1, isLawn ? TILE.floor : TILE.gap);
  }
}
