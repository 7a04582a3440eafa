/** What a match's plans and states hold. Times are on the play clock. */
import * as z from 'zod/mini';
import { MAX_PLAYERS } from '../../rules/command';
import { between, bySeat, count, listOf, reach, tile } from '../../rules/schema';
import { seconds } from '../../rules/units';
import type { Active, Ghost, Hero, World } from '../../rules/world';

export const FEWEST_PLAYERS = 2;
const MOST_GHOSTS = MAX_PLAYERS - 1;
/** As many as there are tiles in the biggest maze that does not scroll, and some. */
const MOST_REGROWING = 2000;

const ticks = between(1, seconds(60));
const points = between(1, 1_000_000);
const percent = between(1, 200);
const sown = z.object({ tile, at: count });

export const tagTuning = z.object({
  target: points,
  /** The hero earns this every second, so that a match ends even if nobody moves. */
  holdPoints: points,
  tagPoints: points,
  /** For each wisp stolen. */
  theftPoints: points,

  /** After a tag the new hero cannot be caught or robbed, and the old one cannot move. */
  safeTicks: ticks,
  downTicks: ticks,
  /** Whether the old one goes home to the crypt instead, which parts the two. */
  sendsHome: z.optional(z.boolean()),
  /** Other ghosts this near are dazed too, or they would only wait for the safety to end. */
  dazeReach: reach,
  dazeTicks: ticks,

  /** Of the ghosts' speed, for one, two and three of them: a lone ghost cannot corner anyone. */
  packPercents: listOf(percent, MOST_GHOSTS, MOST_GHOSTS),
  /** They gain one more for each such stretch that a hero lasts, up to `mostHunger`. */
  hungerTicks: ticks,
  mostHunger: between(0, 100),

  dashPercent: percent,
  dashTicks: ticks,
  rechargeTicks: ticks,

  /** Whoever trails the leader by this much is quicker, and dashes again sooner. */
  helpFromPoints: points,
  helpPercent: percent,
  helpedRechargeTicks: ticks,

  /** From being eaten until it is back. There is one pumpkin at a time. */
  sweetTicks: ticks,
  pumpkinTicks: ticks,
  /** A saved wisp comes back this often. */
  wispTicks: ticks,
  /** A ghost can keep this many, and lets go of the rest one by one. */
  mostKept: count,
});

export const tagState = z.object({
  /** When the hero became the hero. */
  taggedAt: count,
  dashes: bySeat(z.object({ since: count, until: count, readyAt: count })),
  /** The sweets that have been eaten, the soonest to be back first. */
  regrowing: listOf(sown, MOST_REGROWING),
  /** `null` while there is one to eat. */
  nextPumpkin: z.nullable(sown),
});

export type Match = Active<z.infer<typeof tagTuning>, z.infer<typeof tagState>>;

/** Roles change too often for the controls to change with them, so a ghost steers as a hero does. */
export type Chaser = Ghost & Hero;

export function chasersOf({ ghosts }: Pick<World, 'ghosts'>): Chaser[] {
  return ghosts as Chaser[];
}
