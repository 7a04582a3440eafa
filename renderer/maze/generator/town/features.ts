/** How the rule of each place is laid into a town. None can make it unplayable. */
import type { Block } from '../../blocks';
import { TILE, type Tile, type TileKind } from '../../maze';
import { pick, randomBelow } from '../../random';
import { shuffled } from '../shuffled';
import type { Place, TownOrder } from './order';
import { cheapest, distance, imageOf, isBare, isStraight, nichesOf, paint } from './site';
import { isLane, stepsOn, waysFrom, type Site } from './site';
import { spread } from './spread';

/** In tiles of lane: how many there are to each. */
const LANES_TO = { grave: 32, door: 42, corn: 10, current: 16 };
/** Of corn, in tiles. */
const BAND = { width: 3, every: 16 };
const PASSAGES = [TILE.passage1, TILE.passage2, TILE.passage3];
/** In the order of `stepsOn`. */
const CURRENTS = [TILE.currentUp, TILE.currentLeft, TILE.currentDown, TILE.currentRight];

export const FEATURES: Record<Place, (site: Site, order: TownOrder) => void> = {
  graveyard: (site) => markCrossings(site, TILE.grave, LANES_TO.grave),
  patch: (site) => pick(site.random, [sowBands, sowBands, sowStrips])(site),
  manor(site, { errand }) {
    markCrossings(site, TILE.revolvingDoor, LANES_TO.door);
    // A passage would be a short cut.
    if (errand !== 'escort' && errand !== 'outrun')
      hangPortraits(site, errand === 'keeper' ? 3 : 2);
  },
  marsh: stirWhirlpools,
  catacombs() {},
  hallows() {},
};

/** Where four lanes meet, and where three do if those are too few. */
function markCrossings(site: Site, mark: TileKind, lanesToEach: number): void {
  const count = 2 * Math.round(site.lanes.length / lanesToEach / 2);
  const isBySquare = (tile: Tile): boolean =>
    stepsOn(site).some((step) => site.marks[tile + step] === TILE.floor);
  const spots = site.lanes.filter((it) => isBare(site, it) && !isBySquare(it));
  const tiers = [4, 3].map((ways) => spots.filter((it) => waysFrom(site, it).length === ways));
  for (const tile of spread(site, tiers, { count, apart: 5, enough: 9 })) site.marks[tile] = mark;
}

/** From top to bottom, so that every lane across the town goes through them. */
function sowBands(site: Site): void {
  const { width, lanes, random } = site;
  const pairs = Math.max(1, Math.floor(width / BAND.every / 2));
  const shift = randomBelow(random, 3) - 1;
  for (let band = 0; band < pairs; band++) {
    const left = Math.round(((band + 1) * width) / (2 * pairs + 1)) + shift - BAND.width + 1;
    for (const tile of lanes) {
      const x = Math.min(tile % width, width - 1 - (tile % width));
      const isAcross = isLane(site, tile - 1) || isLane(site, tile + 1);
      if (x >= left && x < left + BAND.width && isAcross) paint(site, [tile], TILE.corn);
    }
  }
}

/** Along the lanes, all one way. */
function sowStrips(site: Site): void {
  const step = pick(site.random, [1, 1, site.width]);
  const stripAt = (middle: Tile): Tile[] => [-2, -1, 0, 1, 2].map((it) => middle + it * step);
  const middles = site.lanes.filter((it) => stripAt(it).every((tile) => isBare(site, tile)));
  const count = 2 * Math.round(site.lanes.length / LANES_TO.corn / 10);
  for (const middle of spread(site, [middles], { count, apart: 6 }))
    paint(site, stripAt(middle), TILE.corn);
}

/** In the side walls, each pair from one side of the town to the other. */
function hangPortraits(site: Site, pairs: number): void {
  const { marks, width } = site;
  const spots = nichesOf(site)
    .filter(({ tile, mouth }) => site.isOutside(tile) && isBare(site, mouth))
    .map(({ tile }) => tile);
  const ends = spread(site, [spots], { count: 2 * pairs, apart: 5 }).sort(
    (a, b) => (a % width) - (b % width),
  );
  for (const mark of PASSAGES) {
    if (ends.length < 2) return;
    const one = ends.shift()!;
    const other = cheapest(
      ends,
      (it) => (it % width < width / 2 ? 100 : 0) - distance(site, it, one),
    );
    ends.splice(ends.indexOf(other), 1);
    marks[one] = marks[other] = mark;
  }
}

/**
 * Each runs right round a block, so it strands nobody. No block lies against two, so every rim can still
 * be followed one way or the other.
 */
function stirWhirlpools(site: Site): void {
  const { marks, random } = site;
  const all = [site.home, ...site.blocks];
  const sidesOf = ({ rim }: Block): Tile[] => rim.filter((it) => isStraight(site, it));
  const isStirred = (block: Block): boolean =>
    block.rim.some((it) => CURRENTS.some((mark) => marks[it] === mark));
  const isCalm = (block: Block): boolean => {
    const sides = sidesOf(block);
    return all.every(
      (it) => !it.rim.some((tile) => sides.includes(tile)) || (it !== site.home && !isStirred(it)),
    );
  };
  const isClockwise = randomBelow(random, 2) === 0;
  let left = site.lanes.length / LANES_TO.current;
  const biggestFirst = shuffled(random, site.blocks).sort((a, b) => b.rim.length - a.rim.length);
  for (const block of biggestFirst) {
    if (left <= 0) return;
    if (block.rim.length > 40 || !isCalm(block)) continue;
    for (const flip of site.flips) {
      const image = site.blocks.find((it) =>
        it.tiles.includes(imageOf(site, block.tiles[0]!, flip)),
      );
      if (!image || !isCalm(image)) continue;
      const rim = isClockwise === (flip[0] === flip[1]) ? image.rim : image.rim.toReversed();
      rim.forEach((tile, i) => {
        const before = rim.at(i - 1)!;
        if (!isBare(site, tile) || !isStraight(site, tile)) return;
        if (CURRENTS.some((it) => marks[before] === it)) return;
        marks[tile] = CURRENTS[stepsOn(site).indexOf(tile - before)]!;
        left--;
      });
    }
  }
}
