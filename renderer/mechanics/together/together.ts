/** For a party: a caught hero can be rescued, and frights are short. */
import * as z from 'zod/mini';
import type { Point } from '../../maze/maze';
import { awaitsRescue, boxesOverlap } from '../../rules/collisions';
import { MAX_PLAYERS, type Seat } from '../../rules/command';
import { defineMechanic } from '../../rules/mechanic';
import * as core from '../../rules/schema';
import { award } from '../../rules/score';
import { percentOf, seconds } from '../../rules/units';
import type { Active, Hero } from '../../rules/world';
import { takeOver } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';

const tuning = z.object({
  /** A caught hero waits this long for a partner, and is then safe for a moment. */
  rescueTicks: core.ticks,
  rescuedSafeTicks: core.ticks,
  rescuePoints: core.points,
  /** In a night, or they could be farmed. `null` for every one. */
  mostRescuesPaid: z.nullable(core.count),
  /** Of a pumpkin's own fright, for two, three and four: they eat so many more of them. */
  frightPercents: core.listOf(core.percent, MAX_PLAYERS - 1, MAX_PLAYERS - 1),
});
/** Tonight's, where only so many are paid. */
const state = z.object({ rescues: core.count });

type Together = Active<z.infer<typeof tuning>, z.infer<typeof state>>;

declare module '../../rules/events' {
  interface EventsByRules {
    together: /** `seat` is the rescuer's. */
    { type: 'partner-rescued'; seat: Seat; partner: Seat; at: Point; points: number };
  }
}

export const TOGETHER = defineMechanic({
  id: 'together',
  tuning,
  usual: {
    rescueTicks: seconds(4),
    rescuedSafeTicks: seconds(2),
    rescuePoints: 300,
    mostRescuesPaid: 5,
    frightPercents: [50, 35, 30],
  },
  state: { schema: state, atDusk: () => ({ rescues: 0 }) },
  on: {
    attach(self) {
      self.world.rescueTicks = self.tuning.rescueTicks;
    },
    afterMoves(self) {
      const { world } = self;
      const { heroes, board, events } = world;
      if (heroes.length === 1) return;
      for (const partner of heroes.filter((hero) => awaitsRescue(world, hero))) {
        const rescuer = heroes.find(
          (it) => it.caughtAt === null && boxesOverlap(board.maze, it, partner),
        );
        if (rescuer) rescue(self, rescuer, partner);
      }
      if (!events.some(({ type }) => type === 'pumpkin-eaten')) return;
      const percent = self.tuning.frightPercents[heroes.length - 2]!;
      world.frightEndsAt = world.clock + 1 + percentOf(world.tuning.frightTicks, percent);
    },
  },
});

/** The line that was waiting goes on behind the rescuer. */
function rescue(self: Together, rescuer: Hero, partner: Hero): void {
  const { world } = self;
  const { rescuedSafeTicks, rescuePoints, mostRescuesPaid } = self.tuning;
  const points =
    mostRescuesPaid === null || self.state.rescues++ < mostRescuesPaid ? rescuePoints : 0;
  partner.caughtAt = null;
  partner.safeUntil = world.clock + rescuedSafeTicks;
  award(world, rescuer, points);
  const at = { x: partner.x, y: partner.y };
  world.events.push({
    type: 'partner-rescued',
    seat: rescuer.seat,
    partner: partner.seat,
    at,
    points,
  });
  const wisps = WISPS.in(world);
  if (wisps) takeOver(wisps, rescuer, 'hero', partner.seat);
}
