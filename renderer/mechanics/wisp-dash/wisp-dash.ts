/** Special spends wisps from the tail on a short dash through danger. They fly off, to sleep far away. */
import * as z from 'zod/mini';
import type { Point } from '../../maze/maze';
import { MAX_PLAYERS, SPECIAL, type Seat } from '../../rules/command';
import { defineMechanic } from '../../rules/mechanic';
import { between, count, listOf, percent, ticks } from '../../rules/schema';
import { percentOf, seconds } from '../../rules/units';
import { isInPlay, type Active, type Hero } from '../../rules/world';
import { lengthOfLine, spendFromTail } from '../wisps/lines';
import { outlastingGhosts } from '../wisps/theft';
import { WISPS } from '../wisps/wisps';

const tuning = z.object({
  /** In wisps. */
  cost: between(1, 20),
  /** Of the hero's speed, and for this long nothing can catch it. */
  percent,
  lastsTicks: ticks,
  /** Nor can the line be robbed, for this long and until the ghost that was dashed through has passed it. */
  guardsTicks: ticks,
  /** Each needs this much rest. Rings free wisps as fast as dashes spend them, so the cost alone is no limit. */
  restTicks: ticks,
});
/** By seat. Times are on the play clock. A press during a freeze waits for the end of it. */
const dash = z.object({
  beganAt: z.nullable(count),
  guardEndsAt: count,
  restEndsAt: count,
  isAsked: z.boolean(),
});
const state = z.object({ dashes: listOf(dash, MAX_PLAYERS, MAX_PLAYERS) });

export type WispDash = Active<z.infer<typeof tuning>, z.infer<typeof state>>;

declare module '../../rules/events' {
  interface EventsByRules {
    wispDash:
      /** `spent` is where each of those wisps was in the line. */
      | { type: 'dash-began'; seat: Seat; at: Point; spent: Point[] }
      | { type: 'dash-refused'; seat: Seat; at: Point; short: number };
  }
}

const noDashes = () =>
  Array.from({ length: MAX_PLAYERS }, () => ({
    beganAt: null,
    guardEndsAt: 0,
    restEndsAt: 0,
    isAsked: false,
  }));

export const WISP_DASH = defineMechanic({
  id: 'wisp-dash',
  needs: [WISPS],
  actions: [SPECIAL],
  tuning,
  usual: {
    cost: 4,
    percent: 170,
    lastsTicks: seconds(0.45),
    guardsTicks: seconds(1),
    restTicks: seconds(6),
  },
  state: { schema: state, atDusk: () => ({ dashes: noDashes() }) },
  on: {
    atLineUp(self) {
      self.state.dashes = noDashes();
    },
    onCommands(self, commands) {
      const { world } = self;
      for (const { seat } of world.heroes)
        if (commands[seat]?.action === SPECIAL && isInPlay(world))
          self.state.dashes[seat]!.isAsked = true;
    },
    beforeMoves(self) {
      for (let seat = 0; seat < MAX_PLAYERS; seat++) {
        const asked = self.state.dashes[seat]!;
        if (!asked.isAsked) continue;
        asked.isAsked = false;
        const hero = self.world.heroes.find((it) => it.seat === seat && it.caughtAt === null);
        // A doubled press is not paid for twice.
        if (hero && isReady(self, seat)) beginDash(self, hero);
      }
    },
    paceOf: (self, pace, actor) =>
      'state' in actor || !isDashing(self, actor.seat)
        ? pace
        : percentOf(pace, self.tuning.percent),
    afterMoves({ world, state: { dashes } }) {
      for (const { seat } of world.heroes)
        dashes[seat]!.guardEndsAt = outlastingGhosts(
          WISPS.of(world),
          seat,
          dashes[seat]!.guardEndsAt,
        );
    },
    guardsLine: ({ world, state: { dashes } }, seat) => world.clock < dashes[seat]!.guardEndsAt,

    lure(self, lures, { seat }) {
      if (canDash(self, seat)) lures.escape = SPECIAL;
    },
  },
});

export function isDashing(self: WispDash, seat: Seat): boolean {
  const { beganAt } = self.state.dashes[seat]!;
  return beganAt !== null && self.world.clock - beganAt < self.tuning.lastsTicks;
}

/** One dash's rest may still be owed, so two can come together but not a third. */
function isReady(self: WispDash, seat: Seat): boolean {
  const owed = self.state.dashes[seat]!.restEndsAt - self.world.clock;
  return owed <= self.tuning.restTicks && !isDashing(self, seat);
}

export function canDash(self: WispDash, seat: Seat): boolean {
  return lengthOfLine(WISPS.of(self.world), seat) >= self.tuning.cost && isReady(self, seat);
}

function beginDash(self: WispDash, hero: Hero): void {
  const { world } = self;
  const { cost, lastsTicks, guardsTicks, restTicks } = self.tuning;
  const { seat } = hero;
  const [flock, at] = [WISPS.of(world), { x: hero.x, y: hero.y }];
  const short = cost - lengthOfLine(flock, seat);
  if (short > 0) return void world.events.push({ type: 'dash-refused', seat, at, short });

  const spent = spendFromTail(flock, hero, cost);
  self.state.dashes[seat] = {
    beganAt: world.clock,
    guardEndsAt: world.clock + guardsTicks,
    restEndsAt: Math.max(world.clock, self.state.dashes[seat]!.restEndsAt) + restTicks,
    isAsked: false,
  };
  hero.safeUntil = Math.max(hero.safeUntil, world.clock + lastsTicks + 1);
  world.events.push({ type: 'dash-began', seat, at, spent });
}
