/** What Harvest adds to the core's plan and state, as saves and replays hold it. */
import * as z from 'zod/mini';
import { LIMITS, pointAt, TILE, type Maze, type Tile } from '../../../maze/maze';
import { isAtCentre, isLeaping, tileBehind, tileEntered } from '../../../rules/movement';
import * as core from '../../../rules/schema';
import { between, byTile, count, listOf, tile } from '../../../rules/schema';
import { USUAL_GHOSTS } from '../../../rules/tuning';
import type { Actor, Ghost } from '../../../rules/world';
import {
  BUILDING_KINDS,
  GOAL_NAMES,
  GOODS,
  isSeam,
  SCENERIES,
  SEAMS,
  tableOf,
  UPGRADES,
} from './kinds';
import type { HarvestPlan, SavedHarvest } from './state';
import { rivalOf } from './upgrades';

/** All the sweets of a land would not pay for so many buildings, nor drain so many parcels. */
const MOST = {
  beacons: 16,
  crypts: 100,
  buildings: 2000,
  samples: 50_000,
  couriers: 16,
  rifts: 32,
  embers: 16,
};

const each = <Name extends string, T extends z.ZodMiniType>(names: readonly Name[], value: T) =>
  z.object(tableOf(names, () => value));
const digitsBelow = (bound: number) => byTile((digit) => /\d/.test(digit) && Number(digit) < bound);

const amount = between(0, 1_000_000);
const positive = between(1, 1_000_000);
const percent = between(0, 100);
/** In parcels, and in tenths. The work that each brings goes by its square. */
const radius = between(0, 12);
const range = between(0, 300);
const goods = each(GOODS, count);
const price = each(GOODS, amount);

const raids = z.object({
  ...each(['warningTicks', 'lastsTicks', 'wreckTicks'], amount).shape,
  ...each(['stampRange', 'seizeRange', 'throwRange'], range).shape,
  ...each(['riftRadius', 'draughtRadius'], radius).shape,
  raiders: listOf(between(0, MOST.rifts), MOST.beacons),
  plunderPercent: percent,
  draught: amount,
  bounty: each(['sweets', 'points'], amount),
});

const finale = z.object({
  ...each(['emberPercent', 'smotherPercent'], percent).shape,
  ...each(['emberReach', 'emberGap'], range).shape,
  ...each(['warningTicks', 'fireworkTicks'], between(0, 3600)).shape,
  waveTicks: between(60, 1_000_000),
  raiders: between(0, MOST.rifts),
  embers: between(0, MOST.embers),
  emberRadius: radius,
});

const market = z.object({
  upgrades: each(UPGRADES, z.object({ price: amount, percent: between(100, 300) })),
  travel: z.object({ price: amount, range }),
  courier: z.object({
    ...each(['first', 'rise', 'ransomTicks'], amount).shape,
    ...each(['carries', 'leastLoad', 'tenthsASecond'], positive).shape,
    most: between(0, MOST.couriers),
    robbedWithin: range,
  }),
});

const tuning = z.extend(core.tuning, {
  costs: each(BUILDING_KINDS, z.object({ first: price, rise: price })),
  refundPercent: percent,
  seams: each(
    SEAMS,
    z.object({ perGrade: positive, refillSeconds: amount, workPerUnit: positive, holds: positive }),
  ),
  baseWork: between(0, 1000),
  workPerGrade: between(0, 100),
  crowding: z.object({ radius, percent }),
  raids: z.nullable(raids),
  finale: z.nullable(finale),
  market: z.nullable(market),
  probeRadius: radius,
  planter: z.object({ water: amount, growSeconds: positive }),
  lantern: z.object({ radius, secondsPerGas: positive }),
  beacon: z.object({ lightRadius: radius, probeRadius: radius }),
  reach: between(0, 30),
  beaconCosts: listOf(z.object({ goods: price, deep: amount }), MOST.beacons),
  goals: each(GOAL_NAMES, z.nullable(z.object({ needs: amount, sweets: amount }))),
  points: each(['haunt', 'beacon', 'secondLeft', 'lifeLeft'], amount),
  historySeconds: positive,
  samplesChanges: z.boolean(),
  dawnWarningSeconds: listOf(amount, 16),

  cryptsAtDusk: between(0, MOST.crypts),
  cryptsPerBeacon: between(0, MOST.crypts),
  ghostsPerCrypt: between(1, 100),
  tempers: each(USUAL_GHOSTS, z.object({ sight: range, lead: range })),
  losesTrackAt: range,
  scareRange: range,
  strollRadius: between(0, LIMITS.side),
  prowlPercent: percent,
  mostHaunts: amount,
  lives: core.lives,
  livesPerBeacon: between(0, 5),
  ...each(['sulkTicks', 'strollTicks', 'questTicks', 'chaseTicks'], count).shape,
  ...each(['nightTicks', 'hauntEveryTicks'], positive).shape,
});

export const harvestPlan: z.ZodMiniType<HarvestPlan> = z.object({
  maze: core.maze,
  scenery: digitsBelow(SCENERIES.length),
  grades: each(SEAMS, digitsBelow(10)),
  beacons: listOf(tile, MOST.beacons),
  crypts: listOf(tile, MOST.crypts),
  tuning,
});

const byParcel = z.pipe(
  z.custom<Record<string, number>>((table) => Object.keys(table ?? {}).length <= MOST.buildings),
  z.record(z.string().check(z.regex(/^\d{1,6}$/)), positive),
);

const building = z.object({
  kind: z.enum(BUILDING_KINDS),
  tile,
  paid: goods,
  progress: count,
  held: count,
  hauntedBy: z.nullable(count),
});

const agenda = z.object({
  mood: z.enum(['strolling', 'sulking', 'chasing', 'questing', 'raiding']),
  tile,
  until: count,
});

const courier = z.object({
  from: tile,
  to: tile,
  leftAt: count,
  landsAt: count,
  load: z.nullable(z.object({ seam: z.enum(SEAMS), amount })),
  thief: z.nullable(count),
});

const raid = z.object({
  rifts: listOf(z.object({ tile, target: tile }), MOST.rifts),
  strikesAt: count,
  losses: count,
});

export const savedHarvest: z.ZodMiniType<SavedHarvest> = z.extend(core.savedWorld, {
  discovered: digitsBelow(2),
  drained: each(SEAMS, byParcel),
  stock: goods,
  buildings: listOf(building, MOST.buildings),
  lit: listOf(tile, MOST.beacons),
  upgrades: listOf(z.enum(UPGRADES), UPGRADES.length),
  couriers: listOf(courier, MOST.couriers),
  raid: z.nullable(raid),
  finale: z.nullable(
    z.object({ blaze: percent, embers: listOf(tile, MOST.embers), nextWaveAt: count }),
  ),
  agendas: listOf(agenda, LIMITS.ghosts),
  nextHauntAt: count,
  tally: z.object({
    built: each(BUILDING_KINDS, count),
    collected: each(SEAMS, count),
    pumpkinsGrown: count,
    hauntsEnded: count,
    raidsRepelled: count,
    trips: count,
  }),
  goalsMet: listOf(z.enum(GOAL_NAMES), GOAL_NAMES.length),
  history: listOf(z.extend(goods, { clock: count, lit: count }), MOST.samples),
});

const ON_THE_MOVE: readonly Ghost['state'][] = ['leaving', 'roaming', 'eyes'];

const areDistinct = (tiles: readonly Tile[]): boolean => new Set(tiles).size === tiles.length;

/** The occupancy table looks one parcel beyond each actor, so nobody may ever get to the edge. */
function isInland(maze: Maze, parcel: Tile): boolean {
  const { x, y } = pointAt(maze, parcel);
  return x > 0 && y > 0 && x < maze.width - 1 && y < maze.height - 1;
}

function isWalled({ tiles, width, height }: Maze): boolean {
  const edge = [...tiles.slice(0, width), ...tiles.slice(-width)];
  for (let y = 1; y < height; y++) edge.push(tiles[y * width - 1]!, tiles[y * width]!);
  return edge.every((mark) => mark === TILE.wall);
}

/** Whether it will next steer on a centre. From anywhere else it would walk through walls. */
function staysInland(maze: Maze, actor: Actor): boolean {
  return (
    !isLeaping(actor) &&
    (actor.effort > 0 || isAtCentre(actor)) &&
    [tileBehind(maze, actor), tileEntered(maze, actor)].every((parcel) => isInland(maze, parcel))
  );
}

export function harvestFit(plan: HarvestPlan, state: SavedHarvest): Record<string, boolean> {
  const { maze, beacons, crypts } = plan;
  const { ghosts, buildings, upgrades } = state;
  const { beaconCosts, ghostsPerCrypt } = plan.tuning;
  const coversLand = (table: string): boolean => table.length === maze.tiles.length;
  const isParcel = (parcel: Tile): boolean => parcel < maze.tiles.length;
  return {
    ...core.worldFit(plan, state),
    land:
      isWalled(maze) &&
      [plan.scenery, ...Object.values(plan.grades)].every(coversLand) &&
      [...beacons, ...crypts].every((parcel) => isInland(maze, parcel)) &&
      areDistinct(beacons),
    tiles: state.tiles === null,
    night: state.night === 1,
    discovered: coversLand(state.discovered),
    tuning:
      beaconCosts.length === beacons.length &&
      (!plan.tuning.finale || plan.tuning.raids !== null) &&
      crypts.length * ghostsPerCrypt <= LIMITS.ghosts,
    players: state.players.every(({ build }) => build === 'plain'),
    actors:
      [...state.heroes, ...ghosts].every((actor) => staysInland(maze, actor)) &&
      ghosts.every((ghost) => ON_THE_MOVE.includes(ghost.state) || ghost.effort === 0),
    'ghosts.length':
      ghosts.length <= crypts.length * ghostsPerCrypt && ghosts.length % ghostsPerCrypt === 0,
    agendas:
      state.agendas.length === ghosts.length && state.agendas.every((it) => isParcel(it.tile)),
    buildings:
      areDistinct(buildings.map((it) => it.tile)) &&
      buildings.every(
        (it) =>
          isInland(maze, it.tile) &&
          (!isSeam(it.kind) || state.discovered[it.tile] === '1') &&
          (it.hauntedBy === null || it.hauntedBy < ghosts.length),
      ),
    lit: state.lit.every((beacon) => beacons.includes(beacon)) && areDistinct(state.lit),
    upgrades: upgrades.every((it) => plan.tuning.market && !upgrades.includes(rivalOf(it))),
    couriers: state.couriers.every(
      ({ from, to, leftAt, landsAt, thief }) =>
        plan.tuning.market &&
        [from, to].every(isParcel) &&
        leftAt <= state.clock &&
        leftAt < landsAt &&
        (thief === null || thief < ghosts.length),
    ),
    raid:
      !state.raid ||
      (plan.tuning.raids !== null &&
        state.raid.rifts.every((it) => isInland(maze, it.tile) && isParcel(it.target))),
    finale:
      !state.finale ||
      (plan.tuning.finale !== null && state.lit.length > 0 && state.finale.embers.every(isParcel)),
  };
}
