/** What the rings' plans and states hold, and what they report. */
import * as z from 'zod/mini';
import type { Block } from '../../maze/blocks';
import type { Loop } from '../../maze/loops';
import { LIMITS, type Point, type Tile } from '../../maze/maze';
import { MAX_PLAYERS, type Seat } from '../../rules/command';
import { between, count, listOf, reach, ticks, tile } from '../../rules/schema';
import type { Tenths } from '../../rules/units';
import type { Active, Hero } from '../../rules/world';
import { MOST_WISPS } from '../wisps/state';

/** How far back a hero's way is remembered beyond its line, so that a ring can be seen to fall short. */
export const TILES_BEYOND_LINE = 16;
const MOST_GRACE = 4;
const MOST_BLOCKS = (LIMITS.side / 2) ** 2;
/** In a night. Whatever puts blocks out could otherwise be farmed. */
export const TIMES_A_BLOCK_PAYS = 3;

export const ringTuning = z.object({
  /** A ring may be this many tiles longer than its line: the hero's own, and a gap that looks closed. */
  grace: between(0, MOST_GRACE),
  /** A block has one sleeper for so many tiles of rim. */
  rimPerSleeper: between(1, 100),
  /** For each tile of its blocks' rims, before the next two multiply it. */
  points: between(0, 1000),
  /** For one block, two in one ring, and so on. The last holds from there on. */
  multiples: listOf(between(1, 20), 20, 1),
  /** A chain multiplies by its links, up to this many. */
  mostLinks: between(1, 20),
  /** If so, only this many of its links are paid again, so that no one save can decide a game. */
  owedLinks: z.optional(between(1, 100)),
  /** In tenths from the line: how far a flash reaches, what each tile of the ring adds, and the limit. */
  flash: z.object({ least: reach, perTile: reach, most: reach }),
  /** Time stops for a ring of this many blocks. */
  surgeFrom: count,
  surgeTicks: between(0, 36_000),
  /** After a theft, what is left closes up past the thief, and is safe for this long or until it is past. */
  respiteTicks: ticks,
  /** A ring lights and flashes, and no more: no points, sleepers, chain or safe rim. */
  onlyLights: z.optional(z.boolean()),
});

/**
 * The tiles that a hero has come by, the latest last, and one over again for each wisp that dithering has
 * bunched on it. The line is known to lie on the last `laid` moves.
 */
const path = z.object({
  tiles: listOf(tile, MOST_WISPS + MOST_GRACE + TILES_BEYOND_LINE + 1),
  laid: count,
  /** In tenths: what the hero has walked that `tiles` does not yet show. */
  walked: between(0, 100),
  /** The length of the line when it was last looked at for a ring. */
  led: count,
});

/** `owed` is all that its rings have been worth, which is paid once more when the line is saved. */
const chain = z.object({ links: count, owed: count });

/** `block` is one of its tiles. Its light spreads `from` where the ring closed, since that tick. */
const hallowing = z.object({ block: tile, from: tile, tick: count });

export const ringState = z.object({
  /** These three are by seat. A respite ends by the play clock. */
  paths: listOf(path, MAX_PLAYERS, MAX_PLAYERS),
  chains: listOf(chain, MAX_PLAYERS, MAX_PLAYERS),
  respites: listOf(count, MAX_PLAYERS, MAX_PLAYERS),
  hallowed: listOf(hallowing, MOST_BLOCKS),
  /** A block's first tile for each time that it has been put out, until it pays no more. */
  putOut: z.optional(listOf(tile, TIMES_A_BLOCK_PAYS * MOST_BLOCKS)),
});

export type RingTuning = z.infer<typeof ringTuning>;
export type Path = z.infer<typeof path>;
export type Chain = z.infer<typeof chain>;
export type Hallowing = z.infer<typeof hallowing>;
export type Rings = Active<RingTuning, z.infer<typeof ringState>>;

export interface RingClosed {
  type: 'ring-closed';
  /** Of the hero who closed it, and of any others whose lines are part of it. */
  seat: Seat;
  partners: Seat[];
  at: Point;
  loop: Loop;
  /** The first tile of each that it hallowed. */
  blocks: Tile[];
  /** In the chain of `seat`, with this one. */
  links: number;
  points: number;
  reach: Tenths;
  bites: number;
}

/** A ring as it closes, for one of those who made it. */
export interface Ringing {
  hero: Hero;
  loop: Loop;
  blocks: readonly Block[];
}

declare module '../../rules/moments' {
  interface Moments {
    /** Whether a ring may light that lit block again, as if it were dark. */
    reopensBlock(block: Block): boolean;
    /** The dark blocks that it is to light, given those that it would. */
    spreadsRing(ring: Pick<Ringing, 'loop' | 'blocks'>): readonly Block[];
    /** What it is to pay, given what it would. Its link is in the chain already. */
    raisesRing(points: number, ring: Ringing): number;
    /** Whether a chain outlives the theft that has just been. */
    keepsChain(seat: Seat): boolean;
  }
}

declare module '../../rules/events' {
  interface EventsByRules {
    rings:
      | RingClosed
      /** The first tile of each. */
      | { type: 'blocks-put-out'; blocks: Tile[] }
      /** `points` are what it was owed. */
      | {
          type: 'chain-paid' | 'chain-broken';
          seat: Seat;
          at: Point;
          links: number;
          points: number;
        };
  }
}
