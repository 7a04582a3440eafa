/** A night of Harvest as one string: a version, a checksum and deflated JSON in base 64. */
import { strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { DIRECTIONS } from '../maze/direction';
import { LIMITS } from '../maze/maze';
import { MAX_PLAYERS } from '../rules/command';
import { BUILDING_KINDS, GOAL_NAMES, GOODS, SEAMS, tableOf } from '../modes/harvest/rules/kinds';
import type { HarvestState } from '../modes/harvest/rules/state';
import { harvestTuning, type HarvestTuning } from '../modes/harvest/rules/tuning';
import { DIFFICULTIES } from '../rules/tuning';
import { STEPS_PER_TILE } from '../rules/units';
import type { Food } from '../rules/world';
import { checksum } from './checksum';
import { FileError } from './file-error';
import { validate } from './json';
import { packJson, unpackJson } from './packed-json';

/** Raise this when the state or the tuning gains or loses a field, and migrate below. */
const VERSION = 1;
const MAX_BYTES = 4_000_000;
/** Higher levels take much longer over the land's digits and save little. */
const DEFLATE_LEVEL = 1;

const count = z.int().check(z.nonnegative());
const digits = (pattern: RegExp) => z.string().check(z.regex(pattern));
const each = <Name extends string, T extends z.ZodMiniType>(names: readonly Name[], value: T) =>
  z.object(tableOf(names, () => value));

const goods = each(GOODS, count);
const direction = z.literal(DIRECTIONS);
const seat = count.check(z.lt(MAX_PLAYERS));
const point = z.object({ x: z.int(), y: z.int() });
const actor = {
  x: count,
  y: count,
  dir: direction,
  stride: count,
  effort: count,
  leapSteps: count,
  stepsLeapt: count,
};

/** A tuning is nothing but whole numbers, so any one of them shows the form of all. */
function shapedLike(example: unknown): z.ZodMiniType {
  if (Array.isArray(example)) return z.array(shapedLike(example[0]));
  if (typeof example !== 'object' || example === null) return count;
  const fields = Object.entries(example).map(([name, value]) => [name, shapedLike(value)]);
  return z.object(Object.fromEntries(fields));
}

/** The state, with its two tables by parcel written as digits. */
const stored = z.object({
  mode: z.literal('harvest'),
  night: z.literal(1),
  difficulty: z.enum(DIFFICULTIES),
  tuning: shapedLike(harvestTuning('normal')) as z.ZodMiniType<HarvestTuning>,
  land: z.object({
    maze: z.object({
      name: z.string(),
      width: count.check(z.lte(LIMITS.side)),
      height: count.check(z.lte(LIMITS.side)),
      tiles: digits(/^[# .o_PG-]*$/),
      heights: digits(/^0*$/),
    }),
    scenery: digits(/^[0-4]*$/),
    grades: each(SEAMS, digits(/^\d*$/)),
    beacons: z.array(count),
    crypts: z.array(count),
  }),
  food: digits(/^[012]*$/),
  discovered: digits(/^[01]*$/),

  ...each(['tick', 'clock', 'phaseStartedAt', 'score', 'lives'], count).shape,
  ...each(['sweetsLeft', 'sweetsAtStart', 'sweetsUntilRelease', 'idleReleaseAt'], count).shape,
  ...each(['wave', 'ticksIntoWave', 'frightEndsAt', 'bitesThisFright', 'nextHauntAt'], count).shape,
  phase: z.enum(['ready', 'playing', 'bite', 'death', 'cleared', 'won', 'lost']),
  random: z.object({ state: z.int() }),
  players: z
    .array(
      z.object({
        role: z.nullable(z.enum(['hero', 'ghost'])),
        build: z.literal('plain'),
        score: count,
        wish: z.nullable(direction),
        wishHeldAt: count,
        alsoHeld: z.nullable(direction),
        descends: z.boolean(),
        halts: z.boolean(),
      }),
    )
    .check(z.length(MAX_PLAYERS)),
  heroes: z
    .array(
      z.object({
        ...actor,
        seat,
        justTurned: z.boolean(),
        caughtAt: z.nullable(count),
        safeUntil: count,
        isTough: z.boolean(),
      }),
    )
    .check(z.minLength(1)),
  ghosts: z.array(
    z.object({
      ...actor,
      index: count,
      state: z.enum(['waiting', 'leaving', 'roaming', 'perched', 'eyes', 'reviving']),
      frightened: z.boolean(),
      revivesAt: count,
      seat: z.nullable(seat),
      trail: z.object({ target: point, junctions: z.array(count) }),
      orders: z.nullable(
        z.union([
          z.object({ type: z.literal('go'), to: point }),
          z.object({ type: z.literal('chase'), lead: count }),
        ]),
      ),
    }),
  ),

  drained: each(SEAMS, z.record(digits(/^\d+$/), count.check(z.positive()))),
  stock: goods,
  buildings: z.array(
    z.object({
      kind: z.enum(BUILDING_KINDS),
      tile: count,
      paid: goods,
      progress: count,
      held: count,
      hauntedBy: z.nullable(count),
    }),
  ),
  lit: z.array(count),
  plans: z.array(
    z.object({
      mood: z.enum(['strolling', 'sulking', 'chasing', 'questing']),
      until: count,
      tile: count,
    }),
  ),
  tally: z.object({
    built: each(BUILDING_KINDS, count),
    collected: each(SEAMS, count),
    pumpkinsGrown: count,
    hauntsEnded: count,
  }),
  goalsMet: z.array(z.enum(GOAL_NAMES)),
  history: z.array(z.object({ clock: count, lit: count, ...goods.shape })),
});

type Stored = z.infer<typeof stored>;

/** Checked on the way out too, so that a fault in the game cannot replace a good save. */
export function formatHarvestSave(state: HarvestState): string {
  const data = { ...state, food: state.food.join(''), discovered: state.discovered.join('') };
  const packed = packJson(checked(data), { level: DEFLATE_LEVEL });
  return `harvest.${VERSION}.${checksum(strToU8(packed))}.${packed}`;
}

export function parseHarvestSave(text: string): HarvestState {
  const damaged = new FileError('problem.badField', { field: 'harvest' });
  const version = Number(/^harvest\.(\d+)\./.exec(text)?.[1]);
  if (version > VERSION) throw new FileError('problem.newerVersion', { version });

  const [, , sum, packed = ''] = text.split('.');
  const isWhole = version === VERSION && String(checksum(strToU8(packed))) === sum;
  const json = isWhole ? unpackJson(packed, MAX_BYTES) : 'damaged';
  if (typeof json === 'string') throw damaged;

  const data = checked(json);
  const food = Array.from(data.food, Number) as Food[];
  return { ...data, food, discovered: Array.from(data.discovered, Number) };
}

/**
 * Returns the data itself, not the schema's copy: that has its fields in another order, and a game's
 * hash is that of its JSON.
 */
function checked(data: unknown): Stored {
  const field = firstMisfit(validate(stored, data));
  if (field) throw new FileError('problem.badField', { field });
  return data as Stored;
}

/** The schema sees one field at a time. This names one that does not fit the others. */
function firstMisfit(data: Stored): string | undefined {
  const { land, ghosts, buildings, tuning } = data;
  const { width, height, tiles, heights } = land.maze;
  const coversLand = (table: string): boolean => table.length === width * height;
  const isParcel = (tile: number): boolean => tile < width * height;
  const isInside = ({ x, y }: { x: number; y: number }): boolean =>
    x < (width - 1) * STEPS_PER_TILE && y < (height - 1) * STEPS_PER_TILE;
  const fits = {
    land:
      [tiles, heights, land.scenery, ...Object.values(land.grades)].every(coversLand) &&
      [...land.beacons, ...land.crypts].every(isParcel) &&
      tiles.includes('P'),
    food: coversLand(data.food),
    discovered: coversLand(data.discovered),
    tuning: tuning.beaconCosts.length === land.beacons.length,
    heroes: data.heroes.every(isInside),
    ghosts:
      ghosts.length <= land.crypts.length * tuning.ghostsPerCrypt &&
      ghosts.every((ghost, index) => ghost.index === index && isInside(ghost)),
    plans: data.plans.length === ghosts.length,
    buildings: buildings.every(
      ({ tile, hauntedBy }) => isParcel(tile) && (hauntedBy === null || hauntedBy < ghosts.length),
    ),
    lit: data.lit.every((tile) => land.beacons.includes(tile)),
  };
  return Object.entries(fits).find(([, isSound]) => !isSound)?.[0];
}
