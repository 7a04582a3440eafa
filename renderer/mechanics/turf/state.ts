/** What turf's plans and states hold, and what it reports. Times are on the play clock. */
import * as z from 'zod/mini';
import type { Point, Tile } from '../../maze/maze';
import type { Seat } from '../../rules/command';
import { between, count, listOf, seat, tile } from '../../rules/schema';
import { seconds } from '../../rules/units';
import type { Active } from '../../rules/world';

/** As many as fit in the biggest maze that does not scroll, and some. */
const MOST_CLAIMS = 500;
/** In tiles. A block with a longer rim gets no candles: no ghost would go so far round. */
export const LONGEST_CANDLED_RIM = 32;

const ticks = between(1, seconds(60));
const points = between(0, 10_000);

export const turfTuning = z.object({
  /** What a hundred tiles of block pay their holder, every second. */
  rent: between(1, 100_000),
  /** Blocks that are claimed by one ring pay this many times as much. */
  clusterTimes: between(1, 9),
  /** This often, rent and candles come to be worth once more what they were at first. So no lead is safe. */
  raiseTicks: ticks,

  /** A hero begins with a line of this many, and one that is cut or saved grows back a wisp at a time. */
  leastLine: between(0, 40),
  regrowTicks: ticks,

  /** One more block gets candles this often, while fewer than so many have them. */
  candleTicks: ticks,
  mostCandled: between(0, 8),
  /** A player who holds no more than this many blocks is spared them. */
  sparedBlocks: count,
  /** A block has none until it has been held this long. They burn down, and do no harm, after the second. */
  freshTicks: ticks,
  burnTicks: ticks,
  /** To a ghost: for each candle, and besides for the last, which puts the block out. */
  candlePoints: points,
  lastCandlePoints: points,
});

const claim = z.object({
  /** Its first tile. */
  block: tile,
  seat,
  /** What its rent is multiplied by, until it changes hands. */
  times: between(1, 9),
  /** When it was claimed, or last had candles set round it. */
  since: count,
  /** The corners of its rim at which one still burns. */
  candles: listOf(tile, LONGEST_CANDLED_RIM),
});

export const turfState = z.object({
  /** The longest held first. */
  claims: listOf(claim, MOST_CLAIMS),
});

export type Claim = z.infer<typeof claim>;
export type Turf = Active<z.infer<typeof turfTuning>, z.infer<typeof turfState>>;

declare module '../../rules/events' {
  interface EventsByRules {
    turf:
      /** `rent` is what it will pay each second. */
      | { type: 'block-claimed'; seat: Seat; block: Tile; rent: number }
      /** Besides, where it was another's. */
      | { type: 'block-taken'; from: Seat; block: Tile }
      | { type: 'stakes-raised'; stakes: number }
      | { type: 'candles-lit'; block: Tile }
      /** `seat` is the ghost's, and `left` how many still burn. With none, `from` has lost the block. */
      | {
          type: 'candle-blown';
          seat: Seat;
          from: Seat;
          block: Tile;
          at: Point;
          left: number;
          points: number;
        };
  }
}
