/** The wisps, places and king as saves and replays hold them. */
import * as z from 'zod/mini';
import { kindOf, LIMITS, TILE, type Point } from '../../maze/maze';
import { MAX_PLAYERS } from '../command';
import { between, bySeat, count, listOf, lives, tile } from '../schema';
import { STEPS_PER_TILE } from '../units';
import type { NightsPlan } from './course';
import { ATTACKS } from './king/attacks';
import { WISP_STATES, type SavedNights } from './state';
import { MOST_OVERFLOWN } from './stunts';
import { MOST_CRUMB, placeOfCrumb } from './wisps/trail';

/** The king lets out more with each phase, and so does each serving. */
const MOST_WISPS = kindOf(TILE.wisp).limit! * (ATTACKS.length + MAX_PLAYERS);
export const MOST_SPACING = 20;

const ticks = between(1, 36_000);
const points = between(0, 1_000_000);
const percent = between(1, 300);
const range = between(0, 1000);
const seat = between(0, MAX_PLAYERS - 1);
const position = between(0, LIMITS.side * STEPS_PER_TILE);
const point = z.object({ x: position, y: position });
const byPhase = <T>(item: z.ZodMiniType<T>) => listOf(item, ATTACKS.length, ATTACKS.length);

export const marvelsTuning = {
  leastLives: lives,
  wisps: z.nullable(
    z.object({
      spacing: between(1, MOST_SPACING),
      perMultiple: between(1, MOST_WISPS),
      pourTicks: ticks,
      savePoints: points,
      frightPerWisp: between(0, 600),
      surgeFrom: count,
      surgeTicks: between(0, 36_000),
      slipTicks: ticks,
      gatePercent: between(0, 100),
      allSweetsPoints: points,
    }),
  ),
  places: z.nullable(
    z.object({
      quietTicks: ticks,
      stirTicks: ticks,
      holdTicks: ticks,
      currentPercent: percent,
      cornPercent: percent,
      lingerTicks: ticks,
      hideTicks: ticks,
      doorTicks: ticks,
      patienceTicks: ticks,
      prowlTicks: ticks,
      prowlReach: range,
    }),
  ),
  darkness: z.nullable(z.object({ light: range, lightPerWisp: range })),
  king: z.nullable(
    z.object({
      wounds: byPhase(between(1, MOST_WISPS)),
      attackTicks: byPhase(between(60, 36_000)),
      warnTicks: between(1, 300),
      burnTicks: between(1, 300),
      rageTicks: ticks,
      regrowTicks: ticks,
      points,
    }),
  ),
  nearMiss: z.nullable(z.object({ within: range, clearAt: range, points, mostPaid: count })),
  mercy: z.nullable(
    z.object({ percent, slowTicks: ticks, restTicks: ticks, slowsHunter: z.boolean() }),
  ),
  together: z.nullable(
    z.object({
      rescueTicks: ticks,
      rescuedSafeTicks: ticks,
      rescuePoints: points,
      mostRescuesPaid: z.nullable(count),
      servingPercent: between(1, 100),
      woundsPercent: between(0, 100),
      frightPercents: listOf(percent, MAX_PLAYERS - 1, MAX_PLAYERS - 1),
    }),
  ),
  stunts: z.optional(
    z.object({
      leapPercent: between(100, 200),
      rushPercent: between(100, 200),
      rushTicks: ticks,
      climbEffort: between(2, 20),
      chainTicks: ticks,
      chainPoints: listOf(points, 64, 1),
      mendsAt: count,
      surgeMends: z.boolean(),
    }),
  ),
  pounce: z.optional(
    z.object({
      waitTicks: ticks,
      sulkTicks: ticks,
      reach: range,
      crouchTicks: between(1, 300),
      flightTicks: between(1, 300),
      windedTicks: ticks,
      restTicks: ticks,
    }),
  ),
};

const file = z.object({
  members: listOf(between(0, MOST_WISPS), MOST_WISPS),
  trail: listOf(between(0, MOST_CRUMB), (MOST_WISPS + 3) * MOST_SPACING),
});

export const marvelsState = {
  wisps: listOf(z.extend(point, { state: z.enum(WISP_STATES) }), MOST_WISPS),
  lines: listOf(
    z.extend(file, { leader: z.enum(['hero', 'ghost']), id: count }),
    MOST_WISPS + MAX_PLAYERS,
  ),
  pours: listOf(z.extend(file, { seat, into: point, saved: count, nextAt: count }), MOST_WISPS),
  surgeEndsAt: count,
  doors: listOf(
    z.object({ tile, turns: count, turnedAt: count }),
    kindOf(TILE.revolvingDoor).limit!,
  ),
  grabs: listOf(tile, kindOf(TILE.grave).limit!),
  sightings: listOf(z.extend(point, { at: count, hiddenUntil: count }), MAX_PLAYERS),
  king: z.nullable(
    z.object({
      phase: between(0, ATTACKS.length),
      wounds: count,
      fires: listOf(z.object({ tiles: listOf(tile, 200), burnsAt: count }), 16),
      attacksAt: count,
      barrenTicks: count,
    }),
  ),
  stillTicks: count,
  slowUntil: count,
  brushes: listOf(z.object({ seat, ghost: count }), MAX_PLAYERS * LIMITS.ghosts),
  nearMisses: count,
  rescues: count,
  servings: between(1, MAX_PLAYERS),
  acrobats: z.optional(
    bySeat(
      z.object({
        stunt: z.nullable(z.object({ from: tile, to: tile })),
        chain: count,
        chainEndsAt: count,
        hasEaten: z.boolean(),
        rushEndsAt: count,
        overflown: listOf(tile, MOST_OVERFLOWN),
        hasShrugged: z.boolean(),
      }),
    ),
  ),
};

export function marvelsFit(
  { maze, tuning }: NightsPlan,
  state: SavedNights,
): Record<string, boolean> {
  const { wisps, lines, pours, doors, sightings, king } = state;
  const isInside = ({ x, y }: Point): boolean =>
    x < maze.width * STEPS_PER_TILE && y < maze.height * STEPS_PER_TILE;
  const isTile = (index: number): boolean => index < maze.tiles.length;
  const files = [...lines, ...pours];
  const led = wisps.flatMap((it, member) =>
    it.state === 'following' || it.state === 'stolen' ? member : [],
  );
  return {
    wisps: (wisps.length === 0 || tuning.wisps !== null) && wisps.every(isInside),
    lines:
      (files.length === 0 || wisps.length > 0) &&
      files
        .flatMap(({ members }) => members)
        .sort((a, b) => a - b)
        .join() === led.join() &&
      files.every(({ trail }) => trail.every((crumb) => isInside(placeOfCrumb(crumb)))) &&
      lines.every(({ leader, id }) => id < (leader === 'hero' ? MAX_PLAYERS : state.ghosts.length)),
    pours: pours.every(({ into }) => isInside(into)),
    doors: doors.every((door) => isTile(door.tile)),
    sightings:
      sightings.length === 0 || (sightings.length === MAX_PLAYERS && tuning.places !== null),
    acrobats: (state.acrobats === undefined) === (tuning.stunts === undefined),
    slowUntil: state.slowUntil === 0 || tuning.mercy !== null,
    king:
      king === null ||
      (tuning.king !== null &&
        wisps.length > 0 &&
        [TILE.king, TILE.pumpkin].every((kind) => (state.tiles ?? maze.tiles).includes(kind)) &&
        (king.phase < ATTACKS.length || ['cleared', 'won'].includes(state.phase)) &&
        king.fires.every(({ tiles }) => tiles.every(isTile))),
  };
}
