/** What the builds make of heights: quick leaps and climbs, in chains. */
import * as z from 'zod/mini';
import { kindAt, type Point, type Tile } from '../../maze/maze';
import { WAYS } from '../../maze/moves';
import { BUILDS } from '../../rules/builds';
import { boxesOverlap, isAloft } from '../../rules/collisions';
import { MAX_PLAYERS, type Seat } from '../../rules/command';
import { defineMechanic } from '../../rules/mechanic';
import { centreOf, isLeaping, tileAt, tileBehind, tileEntered } from '../../rules/movement';
import * as core from '../../rules/schema';
import { award } from '../../rules/score';
import { percentOf, seconds } from '../../rules/units';
import type { Active, Hero, World } from '../../rules/world';

/** Enough for the longest line to be strung across several streets. */
const MOST_OVERFLOWN = 12;

const tuning = z.object({
  /** Of the hero's speed: in the air, and for `rushTicks` after landing. */
  leapPercent: core.between(100, 200),
  rushPercent: core.between(100, 200),
  rushTicks: core.ticks,
  /** A hero who climbs gets up or down any ledge or ladder in the time of this many tiles. */
  climbEffort: core.between(2, 20),
  /** The longest wait from one stunt of a chain to the next. */
  chainTicks: core.ticks,
  /** For each stunt of a chain; the last repeats. */
  chainPoints: core.listOf(core.points, 64, 1),
  /** Saving a line of this many gives a heavy hero back a shrug that has been spent. */
  mendsAt: core.count,
  /** Whether that holds for a line so long that time stops for it. */
  surgeMends: z.boolean(),
});

/** One seat's night so far. Times are on the play clock. */
const seatsNight = z.object({
  /** The leap or climb under way. */
  stunt: z.nullable(z.object({ from: core.tile, to: core.tile })),
  chain: core.count,
  chainEndsAt: core.count,
  /** A stunt counts only with a sweet since the last, or one ledge could be farmed for ever. */
  hasEaten: z.boolean(),
  rushEndsAt: core.count,
  /** The tiles last leapt over, above which the hero's wisps are in the air too. */
  overflown: core.listOf(core.tile, MOST_OVERFLOWN),
  hasShrugged: z.boolean(),
});

type Acrobat = z.infer<typeof seatsNight>;
export type Stunts = Active<z.infer<typeof tuning>, { acrobats: Acrobat[] }>;

declare module '../../rules/events' {
  interface EventsByRules {
    stunts:
      /** `points` are 0 for one that adds nothing to the chain. */
      | {
          type: 'hero-landed' | 'hero-climbed';
          seat: Seat;
          tile: Tile;
          chain: number;
          points: number;
        }
      | { type: 'hero-mended'; seat: Seat; at: Point };
  }
}

export const STUNTS = defineMechanic({
  id: 'stunts',
  tuning,
  usual: {
    leapPercent: 140,
    rushPercent: 130,
    rushTicks: seconds(1),
    climbEffort: 2,
    chainTicks: seconds(2.5),
    chainPoints: [10, 20, 30, 50, 70, 100],
    mendsAt: 4,
    surgeMends: true,
  },
  state: {
    schema: z.object({ acrobats: core.bySeat(seatsNight) }),
    atDusk: () => ({
      acrobats: Array.from({ length: MAX_PLAYERS }, () => ({ ...atRest(), hasShrugged: false })),
    }),
  },
  on: {
    paceOf(self, pace, actor) {
      if ('state' in actor) return pace;
      if (isLeaping(actor)) return percentOf(pace, self.tuning.leapPercent);
      return isRushing(self, actor.seat) ? percentOf(pace, self.tuning.rushPercent) : pace;
    },
    afterMoves(self) {
      const { events, heroes } = self.world;
      const { acrobats } = self.state;
      for (const event of events)
        if (event.type === 'sweet-eaten') acrobats[event.seat]!.hasEaten = true;
      for (const hero of heroes)
        if (hero.caughtAt === null) follow(self, hero, acrobats[hero.seat]!);
    },
    afterTick: settleHits,

    sheltersWisp: ({ world: { board }, state }, seat, wisp) =>
      state.acrobats[seat]!.overflown.some((tile) =>
        boxesOverlap(board.maze, wisp, centreOf(board.maze, tile)),
      ),
    timeOf(self, time, hero, way) {
      if (WAYS[way]!.isLeap) return (100 * time) / self.tuning.leapPercent;
      return climbs(self.world, hero) ? Math.min(time, self.tuning.climbEffort) : time;
    },
  },
});

function atRest(): Omit<Acrobat, 'hasShrugged'> {
  return { stunt: null, chain: 0, chainEndsAt: 0, hasEaten: false, rushEndsAt: 0, overflown: [] };
}

/**
 * Being caught ends a chain. A heavy hero's shrug stays spent until it is
 * earned back: with one in each life, no other build could compete.
 */
function settleHits(self: Stunts): void {
  const { heroes, events } = self.world;
  const { mendsAt, surgeMends } = self.tuning;
  const { acrobats } = self.state;
  for (const event of events) {
    if (event.type === 'hero-shrugged') acrobats[event.seat]!.hasShrugged = true;
    if (event.type === 'hero-caught') Object.assign(acrobats[event.seat]!, atRest());
    const isSave = event.type === 'save-began' || (event.type === 'surge-began' && surgeMends);
    if (!isSave || event.count < mendsAt) continue;
    const hero = heroes.find(({ seat }) => seat === event.seat);
    if (!hero || !acrobats[hero.seat]!.hasShrugged) continue;
    [hero.isTough, acrobats[hero.seat]!.hasShrugged] = [true, false];
    events.push({ type: 'hero-mended', seat: hero.seat, at: event.at });
  }
  for (const hero of heroes) if (acrobats[hero.seat]!.hasShrugged) hero.isTough = false;
}

export function isRushing({ world, state }: Stunts, seat: Seat): boolean {
  return world.clock < state.acrobats[seat]!.rushEndsAt;
}

function climbs({ players }: World, { seat }: Hero): boolean {
  return BUILDS[players[seat]!.build].abilities.climb > 0;
}

function follow(self: Stunts, hero: Hero, acrobat: Acrobat): void {
  const { world } = self;
  const { maze } = world.board;
  const [behind, ahead] = [tileBehind(maze, hero), tileEntered(maze, hero)];
  const here = tileAt(maze, hero);
  const isClimbing = hero.effort > 1 && climbs(world, hero);
  const isOnLadder = kindAt(maze, behind).isLadder || kindAt(maze, ahead).isLadder;
  const { stunt } = acrobat;
  // Whoever turns round half way up a wall has its top behind them too, and has climbed nothing.
  const hasTurnedBack = isClimbing && stunt?.from === ahead;
  if (!hasTurnedBack) {
    if (stunt?.to === behind) land(self, hero, acrobat, behind);
    const isStunt = isLeaping(hero) || (isClimbing && !isOnLadder);
    acrobat.stunt = isStunt ? { from: behind, to: ahead } : null;
  }
  if (isClimbing) hero.effort = Math.min(hero.effort, self.tuning.climbEffort);

  const others = acrobat.overflown.filter((tile) => tile !== here);
  const isOver = isAloft(hero) && here !== behind && here !== ahead;
  acrobat.overflown = isOver ? [...others, here].slice(-MOST_OVERFLOWN) : others;
}

function land({ world, tuning: stunts }: Stunts, hero: Hero, acrobat: Acrobat, tile: Tile): void {
  const { clock } = world;
  const { chainPoints } = stunts;
  const wasLeap = !climbs(world, hero);
  if (wasLeap) acrobat.rushEndsAt = clock + stunts.rushTicks;
  if (clock >= acrobat.chainEndsAt) acrobat.chain = 0;
  let points = 0;
  if (acrobat.hasEaten) {
    points = chainPoints[Math.min(acrobat.chain++, chainPoints.length - 1)]!;
    Object.assign(acrobat, { hasEaten: false, chainEndsAt: clock + stunts.chainTicks });
    award(world, hero, points);
  }
  world.events.push({
    type: wasLeap ? 'hero-landed' : 'hero-climbed',
    seat: hero.seat,
    tile,
    chain: acrobat.chain,
    points,
  });
}
