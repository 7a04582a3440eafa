/** What each errand adds to a town. The counts make each take about as long as any other. */
import { gridDistance, pointAt, TILE, type Tile, type TileKind } from '../../maze';
import { pick } from '../../random';
import type { Errand, TownOrder } from './order';
import { centreOf, cheapest, isBare, isStraight, nichesOf, spread } from './site';
import type { Niche, Site } from './site';

/** In tiles: the longest rim that an errand asks for. A lone hero's line is little longer. */
export const LONGEST_RIM = 20;
const SHRINES = { 1: 8, 2: 8, 3: 8 };
const THIEVES = { 1: 6, 2: 6, 3: 6 };
/** In tiles of walking: how much of a run has no ghost, at its start and at its end. */
const CLEAR = { first: 24, last: 10 };
const MOST_ON_A_RUN = 10;

export const ERRANDS: Record<Errand, (site: Site, order: TownOrder) => void> = {
  gather(site) {
    const middle = { x: (site.width - 1) / 2, y: (site.height - 1) / 2 };
    const niches = nichesOf(site).filter(({ mouth }) => !site.home.rim.includes(mouth));
    const gate = cheapest(niches, ({ tile }) => {
      const { x, y } = pointAt(site, tile);
      return 4 * Math.abs(x - middle.x) + Math.abs(y - middle.y) + (isOutside(site, tile) ? 0 : 6);
    });
    site.marks[gate.tile] = TILE.gate;
  },

  hallow(site, { size }) {
    const hearts = site.blocks
      .filter(({ rim }) => rim.length <= LONGEST_RIM)
      .flatMap(({ tiles }) => {
        const centre = centreOf(site, tiles);
        return tiles.filter((it) => gridDistance(pointAt(site, it), centre) <= 1);
      })
      .filter((it) => site.marks[it] === TILE.wall);
    for (const tile of spread(site, hearts, SHRINES[size], 4)) site.marks[tile] = TILE.shrine;
  },

  rescue(site, { size }) {
    // The night's first ghost has to be one of the crypt's.
    const crypt = site.marks.indexOf(TILE.door) + site.width;
    const dens = site.blocks
      .filter(({ rim }) => rim.length <= 16)
      .flatMap(({ rim }) => rim)
      .filter((it) => it > crypt && site.walks[it]! >= 10)
      .filter((it) => isBare(site, it) && isStraight(site, it));
    for (const tile of spread(site, dens, THIEVES[size], 4)) site.marks[tile] = TILE.thief;
  },

  escort(site) {
    layCourse(site, TILE.elder);
  },

  outrun(site, { ghosts }) {
    const { walks, marks } = site;
    const length = layCourse(site, TILE.gloom);
    const count = Math.min(MOST_ON_A_RUN, 2 * ghosts.length + 1);
    const gap = (length - CLEAR.first - CLEAR.last) / (count - 1);
    const posts = site.lanes.filter((it) => isStraight(site, it));
    for (let i = 0; i < count; i++) {
      const walk = CLEAR.first + i * gap;
      const near = posts.filter((it) => isBare(site, it) && Math.abs(walks[it]! - walk) <= 2);
      marks[pick(site.random, near)] = ghosts[i % ghosts.length] as TileKind;
    }
  },

  keeper() {},
};

function isOutside({ blocks, home }: Site, tile: Tile): boolean {
  return ![home, ...blocks].some(({ tiles }) => tiles.includes(tile));
}

/** A gate about so far from the start, and the mark just behind the start. Returns how far the gate is. */
function layCourse(site: Site, mark: TileKind): number {
  const { marks, walks } = site;
  const niches = nichesOf(site).filter(({ tile }) => isOutside(site, tile));
  const walkTo = ({ mouth }: Niche): number => walks[mouth]!;
  const gate = cheapest(niches, (it) => -walkTo(it));
  const back = site.walksFrom(gate.mouth);
  const origin = cheapest(niches, (it) => -back[it.mouth]!);
  marks[gate.tile] = TILE.gate;
  marks[origin.tile] = mark;
  return walkTo(gate);
}
