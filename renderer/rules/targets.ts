/** A ghost's kind is nothing but its choice of target. */
import { DX, DY } from '../maze/direction';
import type { Point } from '../maze/maze';
import { AMBUSH_LEAD, SHY_DISTANCE } from './tuning';
import { STEPS_PER_TILE, type Tenths } from './units';
import type { Ghost, GhostName, Hero, World } from './world';

interface GhostKind {
  /** Where it scatters to: 0 for the left or top, 1 for the right or bottom. */
  corner: Point;
  chase(hero: Hero, ghost: Ghost, world: World): Point;
  /** A mechanic gives it orders, and it is no leader for another to take its bearings from. */
  hasBusiness?: boolean;
  /** No pumpkin frightens it. */
  isFearless?: boolean;
}

const straightAt = ({ x, y }: Hero): Point => ({ x, y });

/** A night's tuning says which of them haunt it, unless a start does. */
export const GHOST_KINDS: Record<GhostName, GhostKind> = {
  grim: {
    corner: { x: 1, y: 0 },
    chase: straightAt,
  },
  wail: {
    corner: { x: 0, y: 0 },
    chase: (hero) => aheadOf(hero, AMBUSH_LEAD),
  },
  hex: {
    corner: { x: 1, y: 1 },
    chase({ x, y }, _, { ghosts }) {
      const leader = ghosts.find(({ kind }) => !GHOST_KINDS[kind].hasBusiness)!;
      return { x: 2 * x - leader.x, y: 2 * y - leader.y };
    },
  },
  mumble: {
    corner: { x: 0, y: 1 },
    chase: (hero, ghost, world) =>
      squaredDistance(hero, ghost) > SHY_DISTANCE ** 2
        ? { x: hero.x, y: hero.y }
        : cornerOf(world, ghost),
  },
  snip: { corner: { x: 0, y: 0 }, chase: straightAt, hasBusiness: true },
  snuffer: { corner: { x: 1, y: 1 }, chase: straightAt, hasBusiness: true },
  miser: { corner: { x: 0, y: 1 }, chase: straightAt, hasBusiness: true, isFearless: true },
  thief: { corner: { x: 1, y: 0 }, chase: straightAt, hasBusiness: true },
};

export function isChaseWave(world: World): boolean {
  return world.wave % 2 === 1;
}

export function isChasing(world: World, { orders }: Ghost): boolean {
  return orders ? orders.type === 'chase' : isChaseWave(world);
}

/** `null` for a ghost that is not steering towards anything. */
export function targetOf(world: World, ghost: Ghost): Point | null {
  if (ghost.state !== 'roaming' || ghost.frightened || ghost.seat !== null) return null;
  const { orders } = ghost;
  if (orders?.type === 'go') return { ...orders.to };
  const prey = isChasing(world, ghost) ? nearestHero(world, ghost) : null;
  if (!prey) return cornerOf(world, ghost);
  return orders ? aheadOf(prey, orders.lead) : GHOST_KINDS[ghost.kind].chase(prey, ghost, world);
}

function aheadOf({ x, y, dir }: Hero, lead: Tenths): Point {
  return { x: x + DX[dir] * lead, y: y + DY[dir] * lead };
}

function cornerOf({ board: { maze } }: World, ghost: Ghost): Point {
  const { corner } = GHOST_KINDS[ghost.kind];
  return {
    x: corner.x * (maze.width - 1) * STEPS_PER_TILE,
    y: corner.y * (maze.height - 1) * STEPS_PER_TILE,
  };
}

/** Of those who can be caught, so that nobody is ambushed on returning. */
export function nearestHero(world: World, to: Point): Hero | null {
  let nearest: Hero | null = null;
  for (const hero of world.heroes) {
    if (hero.caughtAt !== null || world.clock < hero.safeUntil) continue;
    if (!nearest || squaredDistance(hero, to) < squaredDistance(nearest, to)) nearest = hero;
  }
  return nearest;
}

export function squaredDistance(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy;
}
