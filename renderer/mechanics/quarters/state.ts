/** What the quarters' plans and states hold, and what they report. Times are on the play clock. */
import * as z from 'zod/mini';
import { TILE, type Point, type Tile } from '../../maze/maze';
import type { Seat } from '../../rules/command';
import { between, byTile, count, listOf, points } from '../../rules/schema';
import { seconds } from '../../rules/units';
import type { Active } from '../../rules/world';
import { TWISTS } from '../bells/bells';
import { QUARTERS, type Quarter } from './frame';

const MOST_GROWTHS = 64;
const MOST_SPOTS = 256;

const ticks = between(0, seconds(120));
/** A regrowth works a whole board out afresh, so they may not come on every tick. */
const crumbleTicks = between(seconds(0.5), seconds(120));
const wisps = between(1, 250);
const byQuarter = <T>(item: z.ZodMiniType<T>) => listOf(item, QUARTERS.length, QUARTERS.length);
const bySpot = (marks: readonly string[]) =>
  byTile((mark) => marks.includes(mark)).check(z.maxLength(MOST_SPOTS));

/** One shape that a quarter takes. */
const growth = z.object({
  /** A mark a spot. */
  tiles: bySpot([TILE.wall, TILE.floor, TILE.sweet, TILE.pumpkin]),
  /** Likewise, what stands there instead once a bell has woken its kind. Floor for nothing. */
  dormant: bySpot([TILE.floor, ...Object.values(TWISTS).flat()]),
  /** The spots where wisps sleep. However many there are, they take the first so many. */
  beds: listOf(between(0, MOST_SPOTS - 1), 32, 1),
});

export const quartersTuning = z.object({
  /** By quarter: the shapes that it takes in turn, round and round. The maze has the first. */
  growths: byQuarter(listOf(growth, MOST_GROWTHS, 1)),
  /** A quarter is cleared with this many sweets to go. With `null` it is another mechanic that clears it. */
  lastSweets: z.nullable(between(0, MOST_SPOTS)),
  /** From then until it regrows. */
  crumbleTicks,
  frenzyCrumbleTicks: crumbleTicks,
  /** No wall rises under a hero until it has waited this much longer. The hero is then moved aside. */
  patienceTicks: ticks,
  shovedSafeTicks: ticks,
  /** Times the tempo. */
  quarterPoints: points,
  /** For a ghost that a wall rises under. */
  burialPoints: points,
  /** In each new quarter. */
  wispsPerQuarter: wisps,
  frenzyWisps: wisps,
  /** In every quarter, as the frenzy begins. */
  showerWisps: wisps,
  /** Over all quarters and lines. No more wake until some are saved. */
  mostWisps: wisps,
});

/** `crumbling` is `null` while it has sweets. */
export const quartersState = z.object({
  quarters: byQuarter(
    z.object({ regrowths: count, crumbling: z.nullable(z.object({ since: count, until: count })) }),
  ),
});

export type Growth = z.infer<typeof growth>;
export type Quarters = Active<z.infer<typeof quartersTuning>, z.infer<typeof quartersState>>;

declare module '../../rules/moments' {
  interface Moments {
    /** While its old walls still stand. */
    beforeRegrowth(quarter: Quarter): void;
  }
}

declare module '../../rules/events' {
  interface EventsByRules {
    quarters:
      | { type: 'quarter-cleared'; quarter: Quarter; seat: Seat; at: Point; points: number }
      /** The last sweets of a quarter, on their way from where they were to the trail. */
      | { type: 'sweets-gathered'; from: Tile[]; trail: Tile[]; at: Point }
      | { type: 'quarter-regrown'; quarter: Quarter; at: Point }
      | { type: 'ghost-buried'; at: Point; points: number };
  }
}
