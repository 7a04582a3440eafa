/** The numbers of a match. */
import { seconds, type Tenths } from '../../../rules/units';

export const TAG = {
  /** The hero earns this every second, so that a match ends even if nobody moves. */
  holdPoints: 40,
  tagPoints: 100,
  /** For each wisp stolen. */
  theftPoints: 15,

  /** After a tag the new hero cannot be caught or robbed, and the old one cannot move. */
  safeTicks: seconds(2),
  downTicks: seconds(1.5),
  /** Other ghosts this near are dazed too, or they would only wait for the safety to end. */
  dazeReach: 50 as Tenths,
  dazeTicks: seconds(1),

  /** Of the ghosts' speed, for one, two and three of them: a lone ghost cannot corner anyone. */
  packPercents: [95, 94, 89],
  /** They gain one more for each such stretch that a hero lasts, up to `mostHunger`. */
  hungerTicks: seconds(2.5),
  mostHunger: 20,

  dashPercent: 190,
  dashTicks: seconds(0.4),
  rechargeTicks: seconds(5),

  /** Whoever trails the leader by this much is quicker, and dashes again sooner. */
  helpFromPoints: 2000,
  helpPercent: 105,
  helpedRechargeTicks: seconds(3),

  /** From being eaten until it is back. There is one pumpkin at a time. */
  sweetTicks: seconds(20),
  pumpkinTicks: seconds(14),
  /** A saved wisp comes back this often. */
  wispTicks: seconds(0.75),
  /** A ghost can keep this many, and lets go of the rest one by one. */
  mostKept: 4,
};

export type TagTuning = typeof TAG;

/** By the number of players: with fewer, each is the hero for longer. */
export const TARGETS: Record<number, number> = { 2: 25_000, 3: 15_000, 4: 12_000 };
