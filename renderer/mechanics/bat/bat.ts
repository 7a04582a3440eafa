/** The bonus: a bat comes in by a tunnel, flutters about the heroes' start, and flies off. */
import * as z from 'zod/mini';
import { opposite, type Direction } from '../../maze/direction';
import type { Point } from '../../maze/maze';
import { pick } from '../../maze/random';
import { touches } from '../../rules/collisions';
import type { Seat } from '../../rules/command';
import { greedyWay, waysOn } from '../../rules/greedy';
import { defineMechanic } from '../../rules/mechanic';
import { actorAt, centreOf, isAtCentre, setOff, tileAt } from '../../rules/movement';
import { travel } from '../../rules/travel';
import { actor, between, count, isOnGrid, points } from '../../rules/schema';
import { award } from '../../rules/score';
import { keepOnLanes } from '../../rules/tile-changes';
import { seconds, type Speed } from '../../rules/units';
import type { Active, World } from '../../rules/world';

/** Of the sweets, as each comes. */
const PERCENTS_EATEN = [30, 70];
const SPEED: Speed = 420;
const VISIT_TICKS = seconds(11);

/** `leavesAt` is on the play clock. */
const visitor = z.extend(actor, { leavesAt: count });
const state = z.object({ bat: z.nullable(visitor), seen: between(0, PERCENTS_EATEN.length) });

export type Bat = z.infer<typeof visitor>;
type Visits = Active<{ points: number }, z.infer<typeof state>>;

declare module '../../rules/events' {
  interface EventsByRules {
    bat:
      | { type: 'bat-appeared' | 'bat-left'; at: Point }
      | { type: 'bat-eaten'; seat: Seat; at: Point; points: number };
  }
}

export const BAT = defineMechanic({
  id: 'bat',
  tuning: z.object({ points }),
  usual: { points: 100 },
  state: { schema: state, atDusk: () => ({ bat: null, seen: 0 }) },
  fit: ({ plan, state: { bat } }) => ({ bat: !bat || isOnGrid(plan.maze, bat) }),
  on: {
    atLineUp: shoo,
    whilePlaying: (self) => (self.state.bat ? flutter(self, self.state.bat) : summonIfDue(self)),
    onCleared: shoo,
    onTilesChanged({ world, state: { bat } }) {
      if (bat) keepOnLanes(world, bat, world.board.lanes);
    },
  },
});

function shoo(self: Visits): void {
  self.state.bat = null;
}

function afterStep(world: World, bat: Bat): boolean {
  if (isAtCentre(bat)) steer(world, bat, opposite(bat.dir));
  return true;
}

function flutter(self: Visits, bat: Bat): void {
  const { world, tuning } = self;
  // One that is walled in still beats its wings.
  if (bat.effort === 0) bat.stride += SPEED;
  travel(world, bat, SPEED, afterStep);

  // Once a tick is enough here: bat and hero together cover less than a box in that time.
  const hero = world.heroes.find((it) => touches(world, it, bat));
  if (!hero && world.clock < bat.leavesAt) return;
  const at = { x: bat.x, y: bat.y };
  shoo(self);
  if (!hero) return void world.events.push({ type: 'bat-left', at });
  award(world, hero, tuning.points);
  world.events.push({ type: 'bat-eaten', seat: hero.seat, at, points: tuning.points });
}

function summonIfDue(self: Visits): void {
  const { world } = self;
  if (self.state.seen === PERCENTS_EATEN.length || world.sweetsLeft === 0) return;
  const eaten = world.sweetsAtStart - world.sweetsLeft;
  if (eaten * 100 < world.sweetsAtStart * PERCENTS_EATEN[self.state.seen]!) return;

  const { maze, tunnelMouths, outdoors } = world.board;
  const entry = pick(world.random, tunnelMouths.length > 0 ? tunnelMouths : outdoors);
  const bat = Object.assign(actorAt(maze, entry), { leavesAt: world.clock + VISIT_TICKS });
  self.state.bat = bat;
  self.state.seen++;
  steer(world, bat, null);
  world.events.push({ type: 'bat-appeared', at: centreOf(maze, entry) });
}

function steer(world: World, bat: Bat, back: Direction | null): void {
  const { maze, lanes, heroStarts } = world.board;
  const tile = tileAt(maze, bat);
  const ways = waysOn(lanes, tile, back);
  if (ways.length === 0) return;
  setOff(bat, lanes, tile, greedyWay(bat, centreOf(maze, heroStarts[0]!), ways));
}
