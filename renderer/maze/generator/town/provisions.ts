/** Beds the wisps and sets out the pumpkins. */
import { pointAt, TILE, type Tile } from '../../maze';
import { pick, randomBelow } from '../../random';
import { shuffled } from '../shuffled';
import type { TownOrder } from './order';
import { isBare, isLane, isStraight, paint, spread, waysFrom, type Site } from './site';

/** Of the tiles of lane, in percent. */
const WISP_SHARE = 26;
const MOST_WISPS = 180;

/** All round the start's own block, so that the first ring comes in seconds. */
export function bedFirstRing(site: Site): void {
  for (const tile of site.home.rim) if (isBare(site, tile)) site.marks[tile] = TILE.wisp;
}

/** In corners, where nobody eats one by accident. */
export function setPumpkins(site: Site, { errand }: TownOrder): void {
  const corners = site.lanes.filter(
    (it) => isBare(site, it) && waysFrom(site, it).length === 2 && !isStraight(site, it),
  );
  const count = errand === 'outrun' ? 6 : 4;
  for (const tile of spread(site, corners, count, 4, [])) site.marks[tile] = TILE.pumpkin;
}

/** In pairs between turnings, a whole street at a time: first every other one that runs one way. */
export function bedWisps(site: Site): void {
  const { width, random, lanes } = site;
  const along = pick(random, [1, 1, width]);
  const parity = randomBelow(random, 2);
  const streets = [along, width + 1 - along].flatMap((step) => {
    const all = streetsOf(site, step);
    const [first, rest] = [0, 1].map((it) => all.filter((_, i) => (i + parity) % 2 === it));
    return step === along
      ? [shuffled(random, first!)]
      : [shuffled(random, first!), shuffled(random, rest!)];
  });
  let left = Math.min(MOST_WISPS, (lanes.length * WISP_SHARE) / 100) - site.home.rim.length;
  for (const street of streets.flat())
    for (const stretch of street) {
      if (left <= 0) return;
      left -= paint(site, pairIn(stretch), TILE.wisp);
    }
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
