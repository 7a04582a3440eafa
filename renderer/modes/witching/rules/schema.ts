/** The hour's plan and state as replays hold them. */
import * as z from 'zod/mini';
import { TILE, tilesOfKind } from '../../../maze/maze';
import { NIGHTS_ENGINE, nightsTuning, savedNights } from '../../../rules/nights/engine';
import * as core from '../../../rules/schema';
import { seconds, TICKS_PER_SECOND } from '../../../rules/units';
import { ghostsAbroad, lengthOfHour } from './clock';
import { framed, HOUR_SIZE, QUARTER_AREA, QUARTERS, tilesOf } from './frame';
import type { HourPlan, SavedHour } from './state';
import { BELLS, TWISTS, type Twist } from './tuning';

const { between, byTile, count, listOf } = core;

const MOST_GROWTHS = 64;
const MOST_WISPS = 250;
const TOP_TEMPO = 20;
const LONGEST_STRETCH = seconds(120);

const ticks = between(0, LONGEST_STRETCH);
/** A regrowth works a whole board out afresh, so they may not come on every tick. */
const crumbleTicks = between(seconds(0.5), LONGEST_STRETCH);
const points = between(0, 1_000_000);
const wisps = between(1, MOST_WISPS);
const byQuarter = <T>(item: z.ZodMiniType<T>) => listOf(item, QUARTERS.length, QUARTERS.length);
const bySpot = (marks: readonly string[]) =>
  byTile((mark) => marks.includes(mark)).check(z.length(QUARTER_AREA));

const growth = z.object({
  tiles: bySpot([TILE.wall, TILE.floor, TILE.sweet, TILE.pumpkin]),
  dormant: bySpot([TILE.floor, ...Object.values(TWISTS).flat()]),
  beds: listOf(between(0, QUARTER_AREA - 1), 32, 1),
});

export const hourPlan = z.object({
  maze: core.maze,
  tuning: nightsTuning,
  hour: z.object({
    stretchTicks: between(1, LONGEST_STRETCH),
    frenzyTicks: ticks,
    lastSweets: between(0, QUARTER_AREA),
    crumbleTicks,
    frenzyCrumbleTicks: crumbleTicks,
    patienceTicks: ticks,
    shovedSafeTicks: ticks,
    quarterPoints: points,
    burialPoints: points,
    wispsPerQuarter: wisps,
    frenzyWisps: wisps,
    showerWisps: wisps,
    mostWisps: wisps,
    momentumPerTempo: between(1, 100_000),
    topTempo: between(1, TOP_TEMPO),
    percentPerTempo: between(0, 10),
    percentLostIfCaught: between(0, 100),
    downTicks: ticks,
  }),
  firstGhosts: between(0, 5),
  bells: listOf(z.enum(Object.keys(TWISTS) as Twist[]), BELLS, BELLS),
  growths: byQuarter(listOf(growth, MOST_GROWTHS, 1)),
});

export const savedHour = z.extend(savedNights, {
  quarters: byQuarter(
    z.object({ regrowths: count, crumbling: z.nullable(z.object({ since: count, until: count })) }),
  ),
  momentum: count,
  tempo: between(1, TOP_TEMPO),
  splits: listOf(count, ((BELLS + 1) * LONGEST_STRETCH) / TICKS_PER_SECOND),
});

export function hourFit(plan: HourPlan, state: SavedHour): Record<string, boolean> {
  const { maze, tuning, hour } = plan;
  const isFramed = (tiles: string): boolean =>
    tiles ===
    framed(QUARTERS.map((quarter) => tilesOf(quarter).reduce((row, it) => row + tiles[it], '')));
  const ghostsAt = (clock: number): number => ghostsAbroad({ plan, clock });
  return {
    ...NIGHTS_ENGINE.fit(plan, state),
    maze: maze.width === HOUR_SIZE.width && [maze.tiles, state.tiles ?? maze.tiles].every(isFramed),
    tuning:
      tuning.wisps?.surgeTicks === 0 &&
      tuning.biteFreezeTicks === 0 &&
      tuning.places !== null &&
      tuning.together === null,
    bells: ghostsAt(Infinity) <= tilesOfKind(maze, TILE.ghostStart).length,
    'ghosts.length': state.ghosts.length === ghostsAt(state.clock),
    clock: state.clock <= lengthOfHour(plan),
    momentum: state.momentum <= (hour.topTempo - 1) * hour.momentumPerTempo,
    splits: state.splits.length === Math.floor(state.clock / TICKS_PER_SECOND),
    king: state.king === null,
  };
}
