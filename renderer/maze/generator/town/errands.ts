/** What each errand adds to a town. The counts make each take about as long as any other. */
import type { Block } from '../../blocks';
import { gridDistance, pointAt, TILE, type Tile, type TileKind } from '../../maze';
import { pick } from '../../random';
import type { Errand, TownOrder } from './order';
import { centreOf, cheapest, distance, isBare, isStraight, nichesOf } from './site';
import { stepsOn, type Site } from './site';
import { spread } from './spread';

/** In tiles: the longest rim that an errand asks for. A longer one waits on a line that is seldom had. */
const LONGEST_RIM = 14;
/** Any farther apart, and they would all be in the corners, where a hero is most easily trapped. */
const SHRINES = { count: 8, apart: 4, enough: 6 };
const THIEVES = { count: 5, apart: 6, enough: 9 };
/** In tiles: the least from a den to the start on foot, and to the crypt's door over the walls. */
const DEN_FROM = { start: 8, crypt: 7 };
/** In tiles of walking: how much of a run has no ghost, at its start and at its end. */
const CLEAR = { first: 22, last: 8 };
const MOST_ON_A_RUN = 10;

export const BY_ERRAND: Record<Errand, (site: Site, order: TownOrder) => void> = {
  gather: hangGate,
  hallow: raiseShrines,
  rescue: postThieves,
  escort: (site) => void layCourse(site, TILE.elder),
  outrun: (site, { ghosts }) => postGhosts(site, ghosts, layCourse(site, TILE.gloom)),
  keeper() {},
};

/** On the town's axis, and in its outer wall if that is near enough. */
function hangGate(site: Site): void {
  const niches = nichesOf(site).filter(({ mouth }) => !site.home.rim.includes(mouth));
  const gate = cheapest(niches, ({ tile }) => {
    const { x, y } = pointAt(site, tile);
    const [across, down] = [x - (site.width - 1) / 2, y - (site.height - 1) / 2];
    return 4 * Math.abs(across) + Math.abs(down) + (site.isOutside(tile) ? 0 : 6);
  });
  site.marks[gate.tile] = TILE.gate;
}

function smallBlocks({ blocks }: Site): Block[] {
  return blocks.filter(({ rim }) => rim.length <= LONGEST_RIM);
}

function raiseShrines(site: Site): void {
  const hearts = smallBlocks(site).flatMap(({ tiles }) => {
    const centre = centreOf(site, tiles);
    return tiles.filter((it) => gridDistance(pointAt(site, it), centre) <= 1);
  });
  for (const tile of spread(site, [hearts], SHRINES)) site.marks[tile] = TILE.shrine;
}

/** Each where the rings of most small blocks reach. A thief that is missed until they are all lit is hard to get. */
function postThieves(site: Site): void {
  const door = site.marks.indexOf(TILE.door);
  const blocks = smallBlocks(site);
  const rings = new Uint8Array(site.marks.length);
  const around = (tile: Tile): Tile[] => [tile, ...stepsOn(site).map((step) => tile + step)];
  // The flash of the smallest ring reaches two tiles.
  for (const { rim } of blocks)
    for (const tile of new Set([...new Set(rim.flatMap(around))].flatMap(around))) rings[tile]!++;
  const dens = [...new Set(blocks.flatMap(({ rim }) => rim))]
    .filter((it) => isBare(site, it) && site.walks[it]! >= DEN_FROM.start)
    // The night's first ghost has to be one of the crypt's.
    .filter((it) => it > door + site.width && distance(site, it, door) >= DEN_FROM.crypt);
  const tiers = [5, 4, 3, 1].map((least) => dens.filter((it) => rings[it]! >= least));
  for (const tile of spread(site, tiers, THIEVES)) site.marks[tile] = TILE.thief;
}

/** The gate at the far end, and the mark at the near one. Returns how far the gate is from the start. */
function layCourse(site: Site, mark: TileKind): number {
  const { marks, walks } = site;
  const niches = nichesOf(site).filter(({ tile }) => site.isOutside(tile));
  const gate = cheapest(niches, ({ mouth }) => -walks[mouth]!);
  const walksBack = site.walksFrom(gate.mouth);
  marks[gate.tile] = TILE.gate;
  marks[cheapest(niches, ({ mouth }) => -walksBack[mouth]!).tile] = mark;
  return walks[gate.mouth]!;
}

/** Evenly along a run of that length. Each is met alone, so there are more than a crypt would hold. */
function postGhosts(site: Site, ghosts: string, length: number): void {
  const count = Math.min(MOST_ON_A_RUN, 2 * ghosts.length);
  const gap = (length - CLEAR.first - CLEAR.last) / (count - 1);
  const posts = site.lanes.filter((it) => isStraight(site, it));
  for (let i = 0; i < count; i++) {
    const walk = CLEAR.first + i * gap;
    const near = posts.filter((it) => isBare(site, it) && Math.abs(site.walks[it]! - walk) <= 2);
    site.marks[pick(site.random, near)] = ghosts[i % ghosts.length] as TileKind;
  }
}
