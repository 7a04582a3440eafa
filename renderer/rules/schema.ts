/**
 * The core's plan and state as saves and replays hold them. Each mechanic has its own. A field that
 * a type has and its schema lacks does not compile. The limits keep a tick's work small.
 */
import * as z from 'zod/mini';
import { DIRECTIONS, isHorizontal } from '../maze/direction';
import {
  ghostStartsIn,
  isTileKind,
  LIMITS,
  TILE,
  tilesOfKind,
  type Maze,
  type Point,
} from '../maze/maze';
import { shortened } from '../maze/names';
import { BUILDS, type Build } from './builds';
import { MAX_PLAYERS, ROLES } from './command';
import { countNeeded, foodOn } from './pickups';
import type { SavedWorld } from './saving';
import { GHOST_KINDS } from './targets';
import type { Tuning } from './tuning';
import { STEPS_PER_TILE } from './units';
import { PHASES, type Actor, type NightPlan } from './world';

/** Hundreds of schemas are made from these as the game starts. */
const [anyInt, anyList] = [z.int(), z.custom<unknown[]>(Array.isArray)];

export const between = (least: number, most: number) => anyInt.check(z.gte(least), z.lte(most));
/** Far enough below the largest safe integer that play cannot add its way there. */
export const count = between(0, 2 ** 40);
/** About twice that of the fastest hero. */
export const MOST_SPEED = 2000;
export const speed = between(0, MOST_SPEED);
export const tile = between(0, LIMITS.side ** 2 - 1);
export const direction = z.literal(DIRECTIONS);
export const role = z.enum(ROLES);
export const build = z.enum(Object.keys(BUILDS) as Build[]);
export const night = between(1, 1_000_000);
export const lives = between(0, 255);
export const seat = between(0, MAX_PLAYERS - 1);
const position = between(0, LIMITS.side * STEPS_PER_TILE);
/** In tenths, and inside the largest maze. */
export const place = z.object({ x: position, y: position });

/** For tunings. */
export const ticks = between(1, 36_000);
export const points = between(0, 1_000_000);
export const percent = between(1, 300);
export const reach = between(0, 1000);

/** An id in a table that may grow, as the table is when something is read. */
export function idIn<Id extends string>(table: Record<Id, unknown>): z.ZodMiniType<Id> {
  return z.custom<Id>((id) => typeof id === 'string' && Object.hasOwn(table, id));
}

const ghostKind = idIn(GHOST_KINDS);

/** Checks the length first and stops at the first bad item, so that a million faults cost one. */
export function listOf<T>(item: z.ZodMiniType<T>, most: number, least = 0): z.ZodMiniType<T[]> {
  const checkEach = (list: unknown[], { issues }: z.core.ParsePayload): T[] => {
    const items: T[] = [];
    for (const input of list) {
      const { data, error } = item.safeParse(input);
      if (!error) items.push(data);
      else {
        const issue = error.issues[0]!;
        issues.push({
          ...issue,
          input,
          path: [items.length, ...issue.path],
        } as z.core.$ZodRawIssue);
        break;
      }
    }
    return items;
  };
  const sized = anyList.check(z.minLength(least), z.maxLength(most));
  return z.pipe(sized, z.transform(checkEach));
}

export function bySeat<T>(item: z.ZodMiniType<T>): z.ZodMiniType<T[]> {
  return listOf(item, MAX_PLAYERS, MAX_PLAYERS);
}

/** An ASCII character a tile. A replay may hold millions, so they are searched and not looped over. */
export function byTile(isAllowed: (character: string) => boolean): z.ZodMiniType<string> {
  const codes = [...Array(128).keys()].filter((code) => isAllowed(String.fromCharCode(code)));
  const escapes = codes.map((code) => `\\x${code.toString(16).padStart(2, '0')}`);
  const other = new RegExp(`[^${escapes.join('')}]`);
  return z.string().check(z.refine((text) => text.length <= LIMITS.side ** 2 && !other.test(text)));
}

export const name = z.pipe(z.string(), z.transform(shortened));
const tiles = byTile(isTileKind);

export const maze: z.ZodMiniType<Maze> = z
  .object({
    name,
    author: z.optional(name),
    theme: z.optional(name),
    width: between(1, LIMITS.side),
    height: between(1, LIMITS.side),
    tiles,
    heights: byTile((digit) => '0123'.includes(digit)),
  })
  .check(
    z.refine(
      (it) => it.tiles.length === it.width * it.height && it.heights.length === it.tiles.length,
    ),
  );

export const tuning = z.object({
  heroSpeed: speed,
  ghostSpeed: speed.check(z.multipleOf(2)),
  ghostKinds: listOf(ghostKind, 64, 1),
  hasteSpeed: speed,
  waveTicks: listOf(count, 64),
  frightTicks: count,
  sweetsPerRelease: count,
  bitePoints: listOf(between(0, 1_000_000), 64, 1),
  biteFreezeTicks: count,
  readyTicks: count,
  leaving: z.nullable(z.object({ safeReturns: count })),
}) satisfies z.ZodMiniType<Tuning>;

/** A target may lie well outside the maze. */
const aim = between(-(2 ** 20), 2 ** 20);
const point = z.object({ x: aim, y: aim });

export const actor = z.object({
  x: position,
  y: position,
  dir: direction,
  stride: between(0, 50_000),
  effort: between(0, 20),
  leapSteps: between(0, 100),
  stepsLeapt: between(0, 100),
});

const hero = z.extend(actor, {
  seat,
  justTurned: z.boolean(),
  caughtAt: z.nullable(count),
  safeUntil: count,
  isTough: z.boolean(),
});

const ghost = z.extend(actor, {
  // One that is steered as a hero is has a hero's fields too.
  ...z.partial(hero).shape,
  ...actor.shape,
  index: count,
  kind: ghostKind,
  state: z.enum(['waiting', 'leaving', 'roaming', 'perched', 'eyes', 'reviving']),
  frightened: z.boolean(),
  revivesAt: count,
  seat: z.nullable(seat),
  trail: z.object({ target: point, junctions: listOf(count, 64) }),
  orders: z.nullable(
    z.union([
      z.object({ type: z.literal('go'), to: point }),
      z.object({ type: z.literal('chase'), lead: position }),
    ]),
  ),
});

const player = z.object({
  role: z.nullable(role),
  build,
  score: count,
  wish: z.nullable(direction),
  wishHeldAt: count,
  alsoHeld: z.nullable(direction),
  descends: z.boolean(),
  halts: z.boolean(),
  leftAt: z.optional(count),
  departures: z.optional(z.object({ times: count, wasTough: z.boolean() })),
});

export const savedWorld = z.object({
  tick: count,
  clock: count,
  phase: z.enum(PHASES),
  phaseStartedAt: count,
  surgeEndsAt: count,
  random: z.object({ state: z.int32() }),
  night,
  players: bySeat(player),
  heroes: listOf(hero, MAX_PLAYERS, 1),
  ghosts: listOf(ghost, LIMITS.ghosts),
  score: count,
  lives,
  sweetsLeft: count,
  sweetsAtStart: count,
  wave: count,
  ticksIntoWave: count,
  frightEndsAt: count,
  bitesThisFright: count,
  sweetsUntilRelease: count,
  idleReleaseAt: count,
  food: byTile((mark) => foodOn(mark) === mark),
  tiles: z.nullable(tiles),
}) satisfies z.ZodMiniType<SavedWorld>;

/** On a line between two centres of the maze, and facing along it. */
export function isOnGrid(maze: Maze, it: Actor): boolean {
  return isInside(maze, it) && (isHorizontal(it.dir) ? it.y : it.x) % STEPS_PER_TILE === 0;
}

export function isInside({ width, height }: Maze, { x, y }: Point): boolean {
  return x < width * STEPS_PER_TILE && y < height * STEPS_PER_TILE;
}

export function worldFit(plan: NightPlan, state: SavedWorld): Record<string, boolean> {
  const { players, heroes, ghosts } = state;
  const area = plan.maze.tiles.length;
  const startsIn = (table: string): string => {
    const now = { ...plan.maze, tiles: table };
    return `${tilesOfKind(now, TILE.heroStart)} ${ghostStartsIn(now)}`;
  };
  const heroSeats = players.flatMap((it, index) => (it.role === 'hero' ? index : []));
  return {
    tiles:
      state.tiles === null ||
      (state.tiles.length === area && startsIn(state.tiles) === startsIn(plan.maze.tiles)),
    food: state.food.length === area,
    sweetsLeft: state.sweetsLeft === countNeeded(state.food),
    sweetsAtStart: state.sweetsAtStart >= state.sweetsLeft,
    wave: state.wave <= plan.tuning.waveTicks.length,
    heroes:
      heroes.map((it) => it.seat).join() === heroSeats.join() &&
      heroes.every((it) => isOnGrid(plan.maze, it)),
    ghosts: ghosts.every((it, index) => it.index === index && isOnGrid(plan.maze, it)),
  };
}
