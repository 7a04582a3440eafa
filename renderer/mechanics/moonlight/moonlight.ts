/**
 * A quarter is cleared by hallowing every block in it. The moon shines on one, which is worth far more, and
 * then moves on to the next in the course's order. That is what gives a course its line, and keeps anyone from camping.
 */
import * as z from 'zod/mini';
import type { Block } from '../../maze/blocks';
import { defineMechanic } from '../../rules/mechanic';
import { tileAt } from '../../rules/movement';
import { between, count, listOf, ticks } from '../../rules/schema';
import { seconds } from '../../rules/units';
import type { Active } from '../../rules/world';
import { quarterOf, QUARTERS, type Quarter } from '../quarters/frame';
import { sowWisp } from '../quarters/growths';
import { clearQuarter, REGROWING } from '../quarters/quarters';
import { forgetLight, lightOf } from '../rings/light';
import { taskOfRinging } from '../rings/luring';
import { reachOf, wispsLedBy } from '../rings/paths';
import { RINGS } from '../rings/rings';
import { befriend } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';

const tuning = z.object({
  /** Round and round. */
  order: listOf(z.literal(QUARTERS), 16, 1),
  /** How many times a plain quarter's points its own is worth. */
  times: between(1, 100),
  /** A line that could not ring the largest dark block in its light gains a wisp this often. */
  wispTicks: ticks,
});
const state = z.object({ moves: count });

export type Moonlight = Active<z.infer<typeof tuning>, z.infer<typeof state>>;

declare module '../../rules/events' {
  interface EventsByRules {
    moonlight: { type: 'moon-moved'; from: Quarter; to: Quarter };
  }
}

export const MOONLIGHT = defineMechanic({
  id: 'moonlight',
  isLeading: true,
  needs: [RINGS, REGROWING],
  tuning,
  usual: { order: [2, 0, 1, 3], times: 5, wispTicks: seconds(0.1) },
  state: { schema: state, atDusk: () => ({ moves: 0 }) },
  on: {
    whilePlaying(self) {
      clearHallowed(self);
      if (self.world.clock % self.tuning.wispTicks === 0) callWisps(self);
    },
    beforeRegrowth: (self, quarter) => forgetLight(RINGS.of(self.world), blocksIn(self, quarter)),

    lure(self, lures, hero) {
      lures.task = taskOfRinging(RINGS.of(self.world), hero, darkIn(self, moonlit(self)));
    },
  },
  snapshot: (self) => ({ moonlit: moonlit(self) }),
});

/** Now, or after so many more moves. */
export function moonlit({ tuning: { order }, state: { moves } }: Moonlight, later = 0): Quarter {
  return order[(moves + later) % order.length]!;
}

/** The crypt, which has a corner in each, is in none. */
export function blocksIn({ world }: Moonlight, quarter: Quarter): Block[] {
  const { maze } = world.board;
  const isIn = (tile?: number): boolean => quarterOf(maze, tile!) === quarter;
  return lightOf(RINGS.of(world)).of.all.filter(
    ({ tiles }) => isIn(tiles[0]) && isIn(tiles.at(-1)),
  );
}

export function darkIn(self: Moonlight, quarter: Quarter): Block[] {
  const lit = lightOf(RINGS.of(self.world)).blocks;
  return blocksIn(self, quarter).filter((block) => !lit.has(block));
}

/** One ring may finish several, and the moon then goes through as many of them as come next. */
function clearHallowed(self: Moonlight): void {
  const { world } = self;
  const ring = world.events.findLast((it) => it.type === 'ring-closed');
  if (!ring) return;
  const [quarters, hero] = [REGROWING.of(world), world.heroes.find((it) => it.seat === ring.seat)!];
  const isDue = (quarter: Quarter): boolean =>
    !quarters.state.quarters[quarter]!.crumbling && darkIn(self, quarter).length === 0;
  for (let from = moonlit(self); isDue(from); from = moonlit(self)) {
    clearQuarter(quarters, from, hero, self.tuning.times);
    self.state.moves++;
    world.events.push({ type: 'moon-moved', from, to: moonlit(self) });
  }
  for (const quarter of QUARTERS.filter(isDue)) clearQuarter(quarters, quarter, hero);
}

/** So that no theft or save leaves anyone long with nothing to do. */
function callWisps(self: Moonlight): void {
  const { world } = self;
  const [flock, rings] = [WISPS.of(world), RINGS.of(world)];
  const longest = Math.max(0, ...darkIn(self, moonlit(self)).map(({ rim }) => rim.length));
  for (const hero of world.heroes) {
    if (hero.caughtAt !== null || reachOf(rings, wispsLedBy(rings, hero.seat)) >= longest) continue;
    const member = sowWisp(REGROWING.of(world), tileAt(world.board.maze, hero));
    if (member !== undefined) befriend(flock, hero, member, 'wisp-freed');
  }
}
