/** A recording as JSON that deflates well, and the checks on the way back in. */
import { dequal } from 'dequal/lite';
import * as z from 'zod/mini';
import { lookSchema } from '../art/look-schema';
import { FileError } from '../formats/file-error';
import { validate } from '../formats/json';
import { checkOnFoot } from '../maze/check';
import type { Maze } from '../maze/maze';
import { PACK_LIMITS } from '../maze/pack';
import { authoredMazes } from '../contract/mode';
import { MODE_NAMES } from '../modes/registry';
import { MAX_PLAYERS, type Commands } from '../rules/command';
import type { Engine } from '../rules/engine';
import * as core from '../rules/schema';
import { bySeat, count, direction, listOf, night, role } from '../rules/schema';
import { DIFFICULTIES } from '../rules/tuning';
import { seconds, type Ticks } from '../rules/units';
import { engineOf, type Recording } from './recording';
import { createTileMeter } from './tile-meter';

export const MAX_REPLAY_HOURS = 10;
export const MAX_REPLAY_TICKS = seconds(MAX_REPLAY_HOURS * 3600);
/** Ten hours of the shortest nights there can be. */
const MOST_STATES = 10_000;

const NO_COMMANDS: Commands = [];

const MOST_NAMES = 256;
const byName = <T>(item: z.ZodMiniType<T>) =>
  z.record(z.string(), item).check(z.refine((all) => Object.keys(all).length <= MOST_NAMES));

const setupSchema = z.object({
  mode: z.enum(MODE_NAMES),
  difficulty: z.enum(DIFFICULTIES),
  seed: z.int(),
  roles: bySeat(z.nullable(role)).check(z.refine((roles) => roles.includes('hero'))),
  builds: bySeat(core.build),
  firstNight: night,
  lastNight: z.optional(night),
  maze: z.optional(core.maze),
  pack: z.optional(
    z.object({
      name: core.name,
      author: z.optional(core.name),
      mazes: listOf(core.maze, PACK_LIMITS.mazes, 1),
    }),
  ),
  options: z.optional(byName(z.union([core.name, count]))),
  carried: z.optional(
    z.object({ lives: core.lives, scores: bySeat(count), kit: z.optional(byName(count)) }),
  ),
});

function nightsSchema({ planSchema, stateSchema }: Engine) {
  return z.object({
    looks: bySeat(lookSchema),
    plans: listOf(planSchema, MOST_STATES, 1),
    states: listOf(stateSchema, MOST_STATES, 1),
  });
}

/** Commands change once a tick at most. */
function commandsSchema({ actions }: Engine, ticks: Ticks) {
  const command = z.partial(
    z.object({
      dir: direction,
      alsoDir: direction,
      descends: z.boolean(),
      halts: z.boolean(),
      action: z.enum(actions),
      join: role,
      isNewcomer: z.boolean(),
      leave: z.boolean(),
    }),
  );
  return z.object({
    /** Each different tick's worth of commands, once. */
    commands: listOf(listOf(z.nullable(command), MAX_PLAYERS), ticks),
    /** For each spell: the ticks since the last one began, and which commands it has. */
    waits: listOf(count, ticks),
    picks: listOf(count, ticks),
  });
}

export function packRecording({ spells, prelude, ...rest }: Recording): object {
  const texts = spells.map(({ commands }) => JSON.stringify(commands));
  const indexOf = new Map([...new Set(texts)].map((text, index) => [text, index]));
  return {
    ...rest,
    commands: [...indexOf.keys()].map((text) => JSON.parse(text)),
    waits: spells.map(({ from }, i) => from - (spells[i - 1]?.from ?? 0)),
    picks: texts.map((text) => indexOf.get(text)),
    prelude: prelude && packRecording(prelude),
  };
}

/** Throws a `FileError`. The cheap checks come first, so that no file can make a refusal slow. */
export function unpackRecording(json: Record<string, unknown>): Recording {
  const recording = readRecording(json);
  // No run follows on from one that itself followed on, so a prelude's own is never read.
  const prelude = json.prelude === undefined ? undefined : readRecording(json.prelude);
  const parts = prelude ? [recording, prelude] : [recording];
  const mazes = parts.flatMap(mazesOf).map(createTileMeter());
  parts.forEach(checkOrder);
  if (mazes.some((maze) => checkOnFoot(maze).length > 0))
    throw new FileError('problem.replayAltered');
  parts.forEach(checkFit);
  return { ...recording, ...(prelude && { prelude }) };
}

function readRecording(json: unknown): Recording {
  const { setup } = validate(z.object({ setup: setupSchema }), json);
  const engine = engineOf({ setup });
  const nights = validate(nightsSchema(engine), json);
  const ticks = nights.states.at(-1)!.tick;
  if (ticks > MAX_REPLAY_TICKS)
    throw new FileError('problem.replayTooLong', { hours: MAX_REPLAY_HOURS });
  const { commands, waits, picks } = validate(commandsSchema(engine, ticks), json);
  const kinds: Commands[] = commands.map((seats) => seats.map((command) => command ?? undefined));
  let from = 0;
  const spells = waits.map((wait, i) => ({
    from: (from += wait),
    commands: kinds[picks[i]!] ?? NO_COMMANDS,
  }));
  return { setup, spells, ...nights };
}

/** A maze of one's own is in the set-up and in a plan, and is checked once. */
function mazesOf({ setup, plans }: Recording): Maze[] {
  const authored = authoredMazes(setup) ?? [];
  const planned = plans.map(({ maze }) => maze);
  return [
    ...authored,
    ...planned.filter((maze, i) => !dequal(maze, authored[setup.firstNight - 1 + i])),
  ];
}

/** Throws unless the states go through every night in turn, as closely as the game stores them. */
function checkOrder(recording: Recording): void {
  const { setup, plans, states } = recording;
  const [first, last] = [states[0]!, states.at(-1)!];
  if (first.night !== setup.firstNight || plans.length !== last.night - first.night + 1)
    throw new FileError('problem.replayAltered');
  const { ticksBetweenCopies } = engineOf(recording);
  for (const [index, state] of states.slice(1).entries()) {
    const before = states[index]!;
    if (state.tick <= before.tick || ![0, 1].includes(state.night - before.night))
      throw new FileError('problem.replayAltered');
    // A seek plays on from the state before, and a forgery shows at the state after.
    const limit = Math.max(ticksBetweenCopies(before), ticksBetweenCopies(state));
    if (state.tick - before.tick > limit) throw new FileError('problem.replayGap', { limit });
  }
}

/** Throws unless each state agrees with its plan, and so can be played. */
function checkFit(recording: Recording): void {
  const { setup, plans, states } = recording;
  for (const [index, state] of states.entries()) {
    const fit = engineOf(recording).fit(plans[state.night - setup.firstNight]!, state);
    const misfit = Object.keys(fit).find((field) => !fit[field]);
    if (misfit) throw new FileError('problem.badField', { field: `states.${index}.${misfit}` });
  }
}
