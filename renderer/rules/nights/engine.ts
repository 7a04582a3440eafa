import * as z from 'zod/mini';
import { TILE, tilesOfKind } from '../../maze/maze';
import { WAYS } from '../../maze/moves';
import type { Engine } from '../engine';
import * as core from '../schema';
import { placed, snapshotOf } from '../snapshot';
import { seconds } from '../units';
import type { NightsPlan } from './course';
import { advanceNights, restoreNights, saveNights, startNights } from './game';
import { HUNTER_STATES } from './hunter';
import { marvelsFit, marvelsState, marvelsTuning } from './marvels-schema';
import { pounceFits } from './pounce';
import type { Nights, SavedNights } from './state';
import { BAT } from './tuning';
import { multiplierOf } from './wisps/lines';

/** Roughly, as JSON. A state that is bigger than usual is copied less often, so ten hours still fit. */
const STATE_BYTES = { tile: 2, ghost: 300, usual: 25_000 };

const { actor, between, count, listOf } = core;

const hunter = z.extend(actor, {
  state: z.enum(HUNTER_STATES),
  until: count,
  ways: listOf(between(0, WAYS.length - 1), 2 ** 15),
  baffledUntil: count,
  pounce: z.optional(z.object({ onto: core.tile, nextAt: count })),
});

export const nightsTuning = z.extend(core.tuning, {
  hunterSpeed: core.speed,
  batPoints: between(0, 1_000_000),
  ...marvelsTuning,
});

export const savedNights = z.extend(core.savedWorld, {
  bat: z.nullable(z.extend(actor, { leavesAt: count })),
  batsSeen: between(0, BAT.percentsEaten.length),
  hunter: z.nullable(hunter),
  hunterDueAt: count,
  ...marvelsState,
});

export const NIGHTS_ENGINE: Engine<Nights, NightsPlan, SavedNights> = {
  start: startNights,
  advance: advanceNights,
  actions: [],
  snapshot: (game) => ({
    ...snapshotOf(game),
    ...(game.wisps.length > 0 && { wisps: game.wisps.map((wisp) => ({ ...wisp })) }),
    multiplier: Math.max(...game.heroes.map(({ seat }) => multiplierOf(game, seat))),
    ...(game.hunter && { hunter: { ...placed(game.hunter), mode: game.hunter.state } }),
  }),

  save: saveNights,
  restore: restoreNights,
  ticksBetweenCopies: ({ food, ghosts }) =>
    seconds(20) *
    Math.ceil(
      (STATE_BYTES.tile * food.length + STATE_BYTES.ghost * ghosts.length) / STATE_BYTES.usual,
    ),
  planSchema: z.object({ maze: core.maze, tuning: nightsTuning }),
  stateSchema: savedNights,
  fit: (plan, state) => ({
    ...core.worldFit(plan, state),
    ...marvelsFit(plan, state),
    'ghosts.length': state.ghosts.length === tilesOfKind(plan.maze, TILE.ghostStart).length,
    bat: !state.bat || core.isOnGrid(plan.maze, state.bat),
    hunter:
      !state.hunter || (core.isOnGrid(plan.maze, state.hunter) && pounceFits(plan, state.hunter)),
  }),
};
