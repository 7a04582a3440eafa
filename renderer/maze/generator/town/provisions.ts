/** Beds the wisps, sets out the pumpkins, and leaves no more sweets than a night has time for. */
import { pointAt, TILE, type Tile } from '../../maze';
import { pick, randomBelow } from '../../random';
import { shuffled } from '../shuffled';
import type { TownOrder } from './order';
import { isBare, isLane, isStraight, paint, stepsOn, waysFrom, type Site } from './site';
import { spread } from './spread';

/** In percent of the tiles of lane. Where sweets are the errand, more wisps only draw it out. */
const WISP_SHARE = { gather: 26, other: 32 };
const MOST_WISPS = 104;
const MOST_SWEETS = 180;
const PUMPKINS = { count: 4, apart: 6 };

/** All round the start's own block, so that the first ring comes in seconds. */
export function bedFirstRing(site: Site): void {
  for (const tile of site.home.rim) if (isBare(site, tile)) site.marks[tile] = TILE.wisp;
}

/** In corners that lead nowhere, so that nobody eats one by accident: the town's own, while they last. */
export function setPumpkins(site: Site, { errand }: TownOrder): void {
  const { marks } = site;
  const isQuiet = (tile: Tile): boolean =>
    marks[tile] === TILE.wall || marks[tile] === TILE.wisp || isBare(site, tile);
  const corners = site.lanes
    .filter((it) => isBare(site, it) && waysFrom(site, it).length === 2 && !isStraight(site, it))
    .filter((it) => stepsOn(site).every((step) => isQuiet(it + step)));
  const outer = corners.filter((it) => site.isOutside(it - waysFrom(site, it)[0]!));
  // At either end of a run one would be wasted.
  const shunned = errand === 'outrun' ? [site.start, marks.indexOf(TILE.gate)] : [];
  // A road's ends are taken, so in pairs they would all be at its middle.
  const flips = errand === 'escort' ? site.flips.slice(0, 1) : site.flips;
  for (const tile of spread({ ...site, flips }, [outer, corners], { ...PUMPKINS, shunned }))
    marks[tile] = TILE.pumpkin;
}

/** In pairs between turnings, a street at a time: every other one that runs one way, and then the rest. */
export function bedWisps(site: Site, { errand }: TownOrder): void {
  const { width, random, lanes, home } = site;
  const along = pick(random, [1, 1, width]);
  const [first, last] = alternateStreets(site, along);
  const [second, third] = alternateStreets(site, width + 1 - along);
  const share = WISP_SHARE[errand === 'gather' ? 'gather' : 'other'];
  let left = Math.min(MOST_WISPS, (lanes.length * share) / 100) - home.rim.length;
  if (errand === 'outrun') return bedEvenly(site, [...first, ...second], left);
  for (const stretch of [...first, ...second, ...third, ...last])
    if (left > 0) left -= paint(site, pairIn(stretch), TILE.wisp);
}

/** A run has far more stretches than wisps, and no part of it may go without. */
function bedEvenly(site: Site, stretches: readonly Tile[][], count: number): void {
  const pairs = stretches
    .map(pairIn)
    .filter((pair) => pair.every((it) => isBare(site, it)))
    .sort((a, b) => site.walks[a[0]!]! - site.walks[b[0]!]!);
  const stride = Math.max(1, (2 * pairs.length) / count);
  for (let at = 0; at < pairs.length; at += stride)
    for (const tile of pairs[Math.floor(at)]!) site.marks[tile] = TILE.wisp;
}

/** From the lanes that run down, so that a big town takes little longer to gather than a small one. */
export function sweepSpareSweets(site: Site): void {
  let spare = site.lanes.filter((it) => isBare(site, it)).length - MOST_SWEETS;
  for (const street of shuffled(site.random, streetsOf(site, site.width)))
    if (spare > 0) spare -= paint(site, street.flat(), TILE.floor);
}

/** The stretches of every other street, and those of the streets between. */
function alternateStreets(site: Site, step: number): [Tile[][], Tile[][]] {
  const [streets, parity] = [streetsOf(site, step), randomBelow(site.random, 2)];
  const stretchesOf = (wanted: number): Tile[][] =>
    shuffled(
      site.random,
      streets.filter((_, i) => i % 2 === wanted),
    ).flat();
  return [stretchesOf(parity), stretchesOf(1 - parity)];
}

/** Each is the stretches between turnings that lie in one row, or for lanes that run down, side by side. */
function streetsOf(site: Site, step: number): Tile[][][] {
  const isInStretch = (tile: Tile): boolean =>
    isLane(site, tile) && isStraight(site, tile) && isLane(site, tile + step);
  const streets = new Map<number, Tile[][]>();
  for (const first of site.lanes) {
    if (!isInStretch(first) || isInStretch(first - step)) continue;
    const stretch: Tile[] = [];
    for (let tile = first; isInStretch(tile); tile += step) stretch.push(tile);
    const { y } = pointAt(site, first);
    streets.set(y, [...(streets.get(y) ?? []), stretch]);
  }
  return [...streets.values()];
}

/** Its middle, evenly: an odd stretch has one on each side of its middle tile. */
function pairIn(stretch: readonly Tile[]): Tile[] {
  const half = stretch.length >> 1;
  return half === 0 ? [...stretch] : [stretch[half - 1]!, stretch.at(-half)!];
}
