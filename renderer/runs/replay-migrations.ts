/**
 * From each released version of a replay's body to the next. Saved games go through these too.
 * Each spells out its own names and numbers, since the game's will change. It checks only what it
 * reads: the result meets today's schema afterwards.
 */
import * as z from 'zod/mini';
import { mazeFromHmaze } from '../formats/hmaze';
import { validate } from '../formats/json';
import type { Migration } from '../formats/versions';
import { listOf } from '../rules/schema';
import { asMechanics } from './replay-mechanics';
import { createTileMeter } from './tile-meter';

const anyObject = z.record(z.string(), z.unknown());
const byTile1 = z.custom<unknown[]>(Array.isArray).check(z.maxLength(512 * 512));

const state1 = z.looseObject({
  food: byTile1,
  ghosts: listOf(anyObject, 1000),
  discovered: z.optional(byTile1),
  land: z.optional(anyObject),
  tuning: z.optional(anyObject),
});

const body1 = z.looseObject({
  setup: z.looseObject({ mode: z.string(), maze: z.optional(anyObject) }),
  plans: listOf(z.object({ maze: anyObject, tuning: anyObject }), 10_000),
  commands: listOf(listOf(z.nullable(anyObject), 4), 100_000),
  states: listOf(state1, 10_000, 1),
});

const BITES_1 = { bitePoints: [200, 400, 800, 1600], biteFreezeTicks: 27, readyTicks: 102 };

/** An engine's schema drops those that it has no use for. */
const NO_MARVELS = {
  tuning: {
    leastLives: 0,
    wisps: null,
    places: null,
    darkness: null,
    king: null,
    nearMiss: null,
    mercy: null,
  },
  state: {
    wisps: [],
    lines: [],
    pours: [],
    surgeEndsAt: 0,
    doors: [],
    grabs: [],
    sightings: [],
    king: null,
    stillTicks: 0,
    slowUntil: 0,
    brushes: [],
    nearMisses: 0,
  },
};

/** Arcade and Endless become Classic. Harvest's land and tuning leave its states for a plan. */
function from1(data: Record<string, unknown>): Record<string, unknown> {
  const { setup, plans, commands, states, ...rest } = validate(body1, data);
  const { land, tuning } = states[0]!;
  const metered = createTileMeter();
  return {
    ...rest,
    setup: {
      ...setup,
      mode: ['arcade', 'endless'].includes(setup.mode) ? 'classic' : setup.mode,
      ...(setup.maze && { maze: mazeFromHmaze(setup.maze) }),
    },
    plans: land
      ? [{ ...land, tuning: { ...tuning, ...BITES_1, samplesChanges: false } }]
      : plans.map((it) => ({
          maze: metered(mazeFromHmaze(it.maze)),
          tuning: { ...it.tuning, ...BITES_1, ...NO_MARVELS.tuning },
        })),
    commands: commands.map((seats) =>
      seats.map((command) => (command?.work ? { ...command, action: command.work } : command)),
    ),
    states: states.map((state) => ({
      ...state,
      ...NO_MARVELS.state,
      tiles: null,
      food: state.food
        .map((food) => (food === 0 ? ' ' : food === 1 ? '.' : food === 2 ? 'o' : '?'))
        .join(''),
      ghosts: state.ghosts.map((it) =>
        it.state === 'haunting' ? { ...it, state: 'perched' } : it,
      ),
      discovered: state.discovered?.map((flag) => (flag === 0 || flag === 1 ? flag : '?')).join(''),
      agendas: state.plans,
    })),
  };
}

const body2 = z.looseObject({
  setup: z.looseObject({ mode: z.string(), roles: listOf(z.unknown(), 4) }),
  plans: listOf(z.looseObject({ tuning: anyObject }), 10_000, 1),
  commands: listOf(listOf(z.nullable(anyObject), 4), 100_000),
  states: listOf(anyObject, 10_000, 1),
  prelude: z.optional(anyObject),
});

type Body2 = z.infer<typeof body2>;

/**
 * The Daily was the plain game in one maze, which is what Classic makes of a maze of one's own.
 * Endless was Classic's generated nights, and Versus was Classic with players among the ghosts.
 */
function setupFrom2({ setup, plans }: Body2): object {
  if (setup.mode === 'daily') return { ...setup, mode: 'classic', maze: plans[0]!.maze };
  return ['endless', 'versus'].includes(setup.mode) ? { ...setup, mode: 'classic' } : setup;
}

const TOGETHER_3 = {
  rescueTicks: 240,
  rescuedSafeTicks: 120,
  rescuePoints: 300,
  servingPercent: 85,
  woundsPercent: 20,
  frightPercents: [50, 35, 30],
};

/** Co-op's rules change nothing for a lone hero, whose plans can have them and so stay today's. */
function nightsFrom2({ setup, plans, commands, states }: Body2): object {
  const isAlone =
    setup.roles.filter(Boolean).length === 1 && !commands.flat().some((it) => it?.join);
  return {
    plans: plans.map(({ tuning, ...plan }) => ({
      ...plan,
      tuning: { ...tuning, together: tuning.wisps && isAlone ? TOGETHER_3 : null },
    })),
    states: states.map((state) => ({ ...state, servings: 1 })),
  };
}

const harvest2 = z.object({
  plans: listOf(z.looseObject({ tuning: z.looseObject({ goals: anyObject }) }), 10_000),
  states: listOf(z.looseObject({ tally: anyObject }), 10_000),
});

/** Harvest had no raids, market or finale, and extractors did not crowd one another. */
function harvestFrom2(body: Body2): object {
  const { plans, states } = validate(harvest2, body);
  return {
    plans: plans.map(({ tuning, ...plan }) => ({
      ...plan,
      tuning: {
        ...tuning,
        goals: { ...tuning.goals, travel: null, courier: null, upgrade: null, repel: null },
        workPerGrade: 1,
        crowding: { radius: 0, percent: 0 },
        raids: null,
        finale: null,
        market: null,
      },
    })),
    states: states.map((state) => ({
      ...state,
      tally: { ...state.tally, raidsRepelled: 0, trips: 0 },
      upgrades: [],
      couriers: [],
      raid: null,
      finale: null,
    })),
  };
}

function from2(data: Record<string, unknown>): Record<string, unknown> {
  const body = validate(body2, data);
  const { setup, prelude } = body;
  return {
    ...body,
    ...(setup.mode !== 'harvest' && nightsFrom2(body)),
    ...(setup.mode === 'harvest' && harvestFrom2(body)),
    setup: setupFrom2(body),
    // A prelude's own is never read.
    ...(prelude && { prelude: from2({ ...prelude, prelude: undefined }) }),
  };
}

const part3 = z.optional(z.nullable(anyObject));

const body3 = z.looseObject({
  setup: z.looseObject({
    mode: z.string(),
    roles: listOf(z.unknown(), 4),
    builds: listOf(z.unknown(), 4),
  }),
  plans: listOf(
    z.looseObject({ tuning: z.looseObject({ together: part3, mercy: part3, stunts: part3 }) }),
    10_000,
    1,
  ),
  commands: listOf(listOf(z.nullable(anyObject), 4), 100_000),
  states: listOf(z.looseObject({ hand: z.optional(listOf(z.unknown(), 100)) }), 10_000, 1),
  prelude: z.optional(anyObject),
});

/**
 * Leaving undid a catch, every rescue was paid, a surge mended no shield, and mercy did not slow
 * Endless's hunter. A game that cannot have met one of these takes the new rule, and so stays today's.
 */
function mendedFrom3(body: z.infer<typeof body3>): Record<string, unknown> {
  const { setup, plans, commands, states } = body;
  const seats = [0, 1, 2, 3].filter(
    (seat) => setup.roles[seat] || commands.some((it) => it[seat]?.join),
  );
  // Versus seats its players by rules of its own.
  const hasLeaver = setup.mode !== 'versus' && commands.flat().some((it) => it?.leave);
  const mostRescuesPaid = seats.length > 1 ? null : 5;
  const surgeMends = seats.every((seat) => setup.builds[seat] !== 'heavy');
  const slowsHunter = !states.some(({ hand }) => hand?.includes('werewolf'));
  return {
    ...body,
    plans: plans.map(({ tuning: { together, mercy, stunts, ...tuning }, ...plan }) => ({
      ...plan,
      tuning: {
        ...tuning,
        leaving: hasLeaver ? null : { safeReturns: 1 },
        together: together && { ...together, mostRescuesPaid },
        mercy: mercy && { ...mercy, slowsHunter },
        ...(stunts && { stunts: { ...stunts, surgeMends } }),
      },
    })),
    states: states.map((state) => ({ ...state, rescues: 0 })),
  };
}

function from3(data: Record<string, unknown>): Record<string, unknown> {
  const body = validate(body3, data);
  const { prelude } = body;
  return {
    ...asMechanics(mendedFrom3(body)),
    ...(prelude && { prelude: from3({ ...prelude, prelude: undefined }) }),
  };
}

export const REPLAY_MIGRATIONS: readonly Migration[] = [from1, from2, from3];
