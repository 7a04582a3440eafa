/** The objective of leaving by a gate, which opens once enough sweets are eaten. */
import * as z from 'zod/mini';
import { TILE, type Point } from '../../maze/maze';
import type { Seat } from '../../rules/command';
import { defineMechanic } from '../../rules/mechanic';
import { centreOf, tileAt } from '../../rules/movement';
import { points } from '../../rules/schema';
import { award } from '../../rules/score';
import type { World } from '../../rules/world';
import { hasEatenEnough, SWEETS } from '../sweets/sweets';

declare module '../../rules/events' {
  interface EventsByRules {
    gate: { type: 'gate-opened' } | { type: 'all-sweets'; seat: Seat; at: Point; points: number };
  }
}

/** The games whose gate was open before this tick's moves. */
const wereOpen = new WeakSet<World>();

export const GATE = defineMechanic({
  id: 'gate',
  tiles: [TILE.gate],
  needs: [SWEETS],
  /** For staying until the last sweet. */
  tuning: z.object({ allSweetsPoints: points }),
  usual: { allSweetsPoints: 2000 },
  on: {
    beforeMoves: ({ world }) => void (isOpen(world) ? wereOpen.add(world) : wereOpen.delete(world)),
    afterMoves({ world, tuning }) {
      if (!isOpen(world)) return;
      if (!wereOpen.has(world)) world.events.push({ type: 'gate-opened' });
      if (world.sweetsLeft === 0) payLastSweet(world, tuning.allSweetsPoints);
    },
    isMet: ({ world }) => gateEntered(world) !== undefined,
    exitTaken: ({ world }) => gateEntered(world),

    lure({ world }, lures) {
      if (isOpen(world)) lures.isExit = (tile) => world.board.maze.tiles[tile] === TILE.gate;
    },
  },
});

function isOpen(world: World): boolean {
  return hasEatenEnough(SWEETS.of(world));
}

export function isGateOpen(world: World): boolean {
  return GATE.in(world) !== undefined && isOpen(world);
}

function payLastSweet(world: World, worth: number): void {
  const bite = world.events.findLast((event) => event.type === 'sweet-eaten');
  const hero = world.heroes.find(({ seat }) => seat === bite?.seat);
  if (!hero) return;
  award(world, hero, worth);
  world.events.push({
    type: 'all-sweets',
    seat: hero.seat,
    at: { x: hero.x, y: hero.y },
    points: worth,
  });
}

/** Its centre. */
export function gateEntered(world: World): Point | undefined {
  const { maze } = world.board;
  const gate = world.heroes
    .filter(({ caughtAt }) => caughtAt === null)
    .map((hero) => tileAt(maze, hero))
    .find((tile) => maze.tiles[tile] === TILE.gate);
  return gate === undefined ? undefined : centreOf(maze, gate);
}
