/** What lies on a tile to be eaten. A maze lays one out by the kind of that tile. */
import { TILE, type Tile, type TileKind } from '../maze/maze';
import { countSweetTowardsRelease } from './crypt';
import { startFright } from './fright';
import { award } from './score';
import { POINTS } from './tuning';
import type { Hero, World } from './world';

interface Pickup {
  points: number;
  /** Whether it counts among the sweets, all of which have to be eaten. */
  isNeeded: boolean;
  onEaten(world: World, hero: Hero, tile: Tile): void;
}

const PICKUPS = {
  [TILE.sweet]: {
    points: POINTS.sweet,
    isNeeded: true,
    onEaten(world, { seat }, tile) {
      countSweetTowardsRelease(world);
      world.events.push({ type: 'sweet-eaten', seat, tile });
    },
  },
  [TILE.pumpkin]: {
    points: POINTS.pumpkin,
    isNeeded: false,
    onEaten(world, { seat }, tile) {
      startFright(world);
      world.events.push({ type: 'pumpkin-eaten', seat, tile });
    },
  },
} satisfies Partial<Record<TileKind, Pickup>>;

export type PickupKind = keyof typeof PICKUPS;

const PICKUPS_BY_MARK = new Map<string, Pickup>(Object.entries(PICKUPS));

function isPickup(mark: string): mark is PickupKind {
  return PICKUPS_BY_MARK.has(mark);
}

/** What lies on a tile with that mark until it is eaten. */
export function foodOn(mark: string): TileKind {
  return isPickup(mark) ? mark : TILE.floor;
}

export function countNeeded(marks: Iterable<string>): number {
  let count = 0;
  for (const mark of marks) if (isPickup(mark) && PICKUPS[mark].isNeeded) count++;
  return count;
}

export function layOutFood(world: World): void {
  world.food = Array.from(world.board.maze.tiles, foodOn);
  world.sweetsLeft = world.sweetsAtStart = countNeeded(world.food);
}

/** Replaces what is on a tile. The count of sweets eaten stays as it is. */
export function layFood(world: World, tile: Tile, kind: TileKind): void {
  const added = countNeeded(kind) - countNeeded(world.food[tile]!);
  world.food[tile] = foodOn(kind);
  world.sweetsLeft += added;
  world.sweetsAtStart += added;
}

export function eatAt(world: World, hero: Hero, tile: Tile): void {
  const mark = world.food[tile]!;
  const pickup = mark !== TILE.floor && PICKUPS_BY_MARK.get(mark);
  if (!pickup) return;
  const { points, isNeeded, onEaten } = pickup;
  world.food[tile] = TILE.floor;
  if (isNeeded) world.sweetsLeft--;
  award(world, hero, points);
  onEaten(world, hero, tile);
}
