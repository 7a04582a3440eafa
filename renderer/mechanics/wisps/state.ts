/** What the wisps' plans and states hold, and what they report. */
import * as z from 'zod/mini';
import { kindOf, TILE, type Point } from '../../maze/maze';
import { MAX_PLAYERS, type Seat } from '../../rules/command';
import { between, count, listOf, place, points, seat, ticks } from '../../rules/schema';
import type { Active, Ghost } from '../../rules/world';

/** A maze may be laid afresh several times in a night. */
export const MOST_WISPS = 10 * kindOf(TILE.wisp).limit!;
export const MOST_SPACING = 20;
/** More than any position in tenths. A step of a trail is packed as `y * ROW + x`. */
export const ROW = 8192;

export const wispTuning = z.object({
  /** In tenths along the trail, from one wisp of a line to the next. */
  spacing: between(1, MOST_SPACING),
  /** Sweets are worth once more for every so many in the line. */
  perMultiple: between(1, MOST_WISPS),
  /** One wisp goes into a pumpkin this often. The nth is worth n times the points. */
  pourTicks: ticks,
  savePoints: points,
  /** If so, none is worth more than the one in this place. */
  risesUpTo: z.optional(between(1, MOST_WISPS)),
  frightPerWisp: between(0, 600),
  /** Time stops for a line of this many. */
  surgeFrom: count,
  surgeTicks: between(0, 36_000),
  /** With no pumpkin left to rob it by, a ghost lets go of one wisp this often. */
  slipTicks: ticks,
  /** Whether that one flies to an empty bed, or lies down at the ghost's heels. */
  slipsToBed: z.boolean(),
  /** Whether the night's end saves every line. */
  areSavedAtEnd: z.boolean(),
});

const wisp = z.extend(place, { state: z.enum(['asleep', 'following', 'stolen', 'saved']) });

/** Wisps in single file. One that is following or stolen is in exactly one line or pour. */
const file = z.object({
  /** Places in `wisps`, from the front. */
  members: listOf(between(0, MOST_WISPS), MOST_WISPS),
  /** Every step that the leader took, the latest last. */
  trail: listOf(between(0, ROW * ROW), (MOST_WISPS + 3) * MOST_SPACING),
});

/** `id` is the hero's seat, or the ghost's index. */
const line = z.extend(file, { leader: z.enum(['hero', 'ghost']), id: count });

/** A line on its way into a pumpkin or out of the maze. `nextAt` is a tick: it goes on through a freeze. */
const pour = z.extend(file, { seat, into: place, saved: count, nextAt: count });

export const wispState = z.object({
  wisps: listOf(wisp, MOST_WISPS),
  lines: listOf(line, MOST_WISPS + MAX_PLAYERS),
  pours: listOf(pour, MOST_WISPS),
});

export type Wisp = z.infer<typeof wisp>;
export type WispFile = z.infer<typeof file>;
export type Line = z.infer<typeof line>;
export type Pour = z.infer<typeof pour>;
export type Wisps = Active<z.infer<typeof wispTuning>, z.infer<typeof wispState>>;

/** How a wisp comes into a hero's line: from the ground, from a thief, or out of a wall. */
export type Joining = 'wisp-woke' | 'wisp-regained' | 'wisp-freed';

declare module '../../rules/moments' {
  interface Moments {
    /** Whether nobody can rob that hero's line just now, or take that one wisp of it. */
    guardsLine(seat: Seat): boolean;
    sheltersWisp(seat: Seat, wisp: Point): boolean;
    /** Whether it stays with its hero even when the line is cut ahead of it. */
    keepsWisp(wisp: Point): boolean;
    /** Whether the ghost that has it will never let it slip. It is given by its place in `wisps`. */
    isHeldFast(member: number): boolean;
    /** Whether that ghost has no hand free to rob a line with. */
    hasHandsFull(ghost: Ghost): boolean;
  }
}

declare module '../../rules/events' {
  interface EventsByRules {
    wisps:
      /** `length` is the line's, with this one. */
      | { type: Joining; seat: Seat; at: Point; length: number }
      | { type: 'multiplier-rose'; seat: Seat; at: Point; multiplier: number }
      | { type: 'wisps-stolen'; seat: Seat; ghost: number; at: Point; count: number }
      | { type: 'wisp-slipped'; at: Point }
      | { type: 'save-began' | 'surge-began'; seat: Seat; at: Point; count: number }
      | { type: 'wisp-saved'; seat: Seat; at: Point; nth: number; points: number }
      /** `points` are for all of it. */
      | { type: 'save-ended'; seat: Seat; at: Point; count: number; points: number };
  }
}
