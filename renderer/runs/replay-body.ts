/** A recording as JSON that deflates well, and the checks on the way back in. */
import * as z from 'zod/mini';
import { lookSchema } from '../art/look-schema';
import { FileError } from '../formats/file-error';
import { validate } from '../formats/json';
import { checkMaze } from '../maze/check';
import { MODE_NAMES } from '../modes/registry';
import { MAX_PLAYERS, type Commands } from '../rules/command';
import type { Engine } from '../rules/engine';
import * as core from '../rules/schema';
import { DIFFICULTIES } from '../rules/tuning';
import { seconds } from '../rules/units';
import { engineOf, type Recording } from './recording';

export const MAX_REPLAY_HOURS = 10;
export const MAX_REPLAY_TICKS = seconds(MAX_REPLAY_HOURS * 3600);
/** Ten hours of the shortest nights there can be. */
const MOST_STATES = 10_000;

const { bySeat, count, direction, listOf, night, role } = core;

const setupSchema = z.object({
  mode: z.enum(MODE_NAMES),
  difficulty: z.enum(DIFFICULTIES),
  seed: z.int(),
  roles: bySeat(z.nullable(role)).check(z.refine((roles) => roles.includes('hero'))),
  builds: bySeat(core.build),
  firstNight: night,
  lastNight: z.optional(night),
  maze: z.optional(core.maze),
  carried: z.optional(z.object({ lives: core.lives, scores: bySeat(count) })),
});

function bodySchema({ actions, planSchema, stateSchema }: Engine) {
  const command = z.partial(
    z.object({
      dir: direction,
      alsoDir: direction,
      descends: z.boolean(),
      halts: z.boolean(),
      action: z.enum(actions),
      join: role,
      leave: z.boolean(),
    }),
  );
  return z.object({
    looks: bySeat(lookSchema),
    plans: listOf(planSchema, MOST_STATES, 1),
    /** Each different tick's worth of commands, once. */
    commands: listOf(listOf(z.nullable(command), MAX_PLAYERS), MAX_REPLAY_TICKS),
    /** For each spell: the ticks since the last one began, and which commands it has. */
    waits: listOf(count, MAX_REPLAY_TICKS),
    picks: listOf(count, MAX_REPLAY_TICKS),
    states: listOf(stateSchema, MOST_STATES, 1),
    prelude: z.optional(z.record(z.string(), z.unknown())),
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

export function unpackRecording(json: Record<string, unknown>): Recording {
  const { setup } = validate(z.object({ setup: setupSchema }), json);
  const { commands, waits, picks, prelude, ...rest } = validate(
    bodySchema(engineOf({ setup })),
    json,
  );
  const kinds: Commands[] = commands.map((seats) => seats.map((command) => command ?? undefined));
  let from = 0;
  const spells = waits.map((wait, i) => ({
    from: (from += wait),
    commands: kinds[picks[i]!] ?? [],
  }));
  const recording = { setup, spells, ...rest };
  checkWhole(recording);
  // No run follows on from one that itself followed on.
  return prelude
    ? { ...recording, prelude: unpackRecording({ ...prelude, prelude: undefined }) }
    : recording;
}

/** Throws unless the plans and states agree with each other, and so can be played. */
function checkWhole(recording: Recording): void {
  const { setup, plans, states } = recording;
  const last = states.at(-1)!;
  const isInOrder = states.every((state, i) => i === 0 || state.tick > states[i - 1]!.tick);
  if (
    !isInOrder ||
    last.tick > MAX_REPLAY_TICKS ||
    plans.length !== last.night - setup.firstNight + 1
  )
    throw new FileError('problem.replayAltered');
  for (const [index, state] of states.entries()) {
    const plan = plans[state.night - setup.firstNight];
    const fit = plan ? engineOf(recording).fit(plan, state) : { night: false };
    const misfit = Object.keys(fit).find((field) => !fit[field]);
    if (misfit) throw new FileError('problem.badField', { field: `states.${index}.${misfit}` });
  }
  const mazes = [...plans.map(({ maze }) => maze), ...(setup.maze ? [setup.maze] : [])];
  if (mazes.some((maze) => checkMaze(maze).length > 0))
    throw new FileError('problem.replayAltered');
}
