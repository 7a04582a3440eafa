/** A recording as JSON that deflates well, and the checks on the way back in. */
import * as z from 'zod/mini';
import { FileError } from '../formats/file-error';
import { hmazeOf, mazeFromHmaze } from '../formats/hmaze';
import { validate } from '../formats/json';
import { lookSchema } from '../records/profile';
import { checkMaze } from '../maze/check';
import { LIMITS, type Maze } from '../maze/maze';
import { BUILDS, type Build } from '../rules/builds';
import { MAX_PLAYERS, type Commands } from '../rules/command';
import { DIFFICULTIES, type Tuning } from '../rules/tuning';
import { STEPS_PER_TILE } from '../rules/units';
import type { SavedState } from './engine';
import type { Recording } from './recording';
import { MODES } from '../rules/modes';

const upTo = (most: number) => z.int().check(z.gte(0), z.lte(most));
const count = upTo(Number.MAX_SAFE_INTEGER);
const bySeat = <T extends z.ZodMiniType>(item: T) => z.array(item).check(z.length(MAX_PLAYERS));
const direction = z.literal([0, 1, 2, 3]);
const role = z.enum(['hero', 'ghost']);
const night = upTo(1_000_000).check(z.positive());
const anyObject = z.record(z.string(), z.unknown());

// States and tuning belong to the rules that made them, so only what could stall the game is checked.
const speed = upTo(100_000);
const position = upTo(LIMITS.side * STEPS_PER_TILE);
const actor = z.looseObject({
  x: position,
  y: position,
  dir: direction,
  stride: speed,
  effort: upTo(1000),
});

const body = z.object({
  setup: z.object({
    mode: z.enum(MODES),
    difficulty: z.enum(DIFFICULTIES),
    seed: z.int(),
    roles: bySeat(z.nullable(role)).check(z.refine((roles) => roles.includes('hero'))),
    builds: bySeat(z.enum(Object.keys(BUILDS) as Build[])),
    firstNight: night,
    lastNight: z.optional(night),
    maze: z.optional(anyObject),
    carried: z.optional(z.object({ lives: upTo(99), scores: bySeat(count) })),
  }),
  looks: bySeat(lookSchema),
  plans: z.array(
    z.object({ maze: anyObject, tuning: z.looseObject({ heroSpeed: speed, ghostSpeed: speed }) }),
  ),
  /** Each different tick's worth of commands, once. */
  commands: z.array(
    z
      .array(
        z.nullable(
          z.looseObject({
            dir: z.optional(direction),
            alsoDir: z.optional(direction),
            join: z.optional(role),
          }),
        ),
      )
      .check(z.maxLength(MAX_PLAYERS)),
  ),
  /** For each spell: the ticks since the last one began, and which commands it has. */
  waits: z.array(count),
  picks: z.array(count),
  states: z
    .array(
      z.looseObject({
        tick: count,
        score: count,
        night,
        lives: upTo(99),
        heroes: z.array(actor).check(z.minLength(1), z.maxLength(MAX_PLAYERS)),
        ghosts: z.array(actor).check(z.maxLength(LIMITS.ghosts)),
      }),
    )
    .check(z.minLength(1)),
});

export function packRecording({ setup, looks, plans, spells, states }: Recording): object {
  const texts = spells.map(({ commands }) => JSON.stringify(commands));
  const indexOf = new Map([...new Set(texts)].map((text, index) => [text, index]));
  return {
    setup: { ...setup, maze: setup.maze && hmazeOf(setup.maze) },
    looks,
    plans: plans.map(({ maze, tuning }) => ({ maze: hmazeOf(maze), tuning })),
    commands: [...indexOf.keys()].map((text) => JSON.parse(text)),
    waits: spells.map(({ from }, i) => from - (spells[i - 1]?.from ?? 0)),
    picks: texts.map((text) => indexOf.get(text)),
    // Harvest's states all share one land, which is most of their size.
    states: states.map((state, i) => (i === 0 ? state : { ...state, land: undefined })),
  };
}

export function unpackRecording(json: unknown, rulesVersion: number): Recording {
  const { setup, looks, plans, commands, waits, picks, states } = validate(body, json);
  const kinds: Commands[] = commands.map((seats) => seats.map((command) => command ?? undefined));
  const { land } = states[0]!;
  let from = 0;
  return {
    rulesVersion,
    setup: { ...setup, maze: setup.maze && playable(setup.maze) },
    looks,
    plans: plans.map(({ maze, tuning }) => ({
      maze: playable(maze),
      tuning: tuning as unknown as Tuning,
    })),
    spells: waits.map((wait, i) => ({ from: (from += wait), commands: kinds[picks[i]!] ?? [] })),
    states: states.map((state) => (land ? { ...state, land } : state)) as unknown as SavedState[],
  };
}

function playable(document: Record<string, unknown>): Maze {
  const maze = mazeFromHmaze(document);
  if (checkMaze(maze).length > 0) throw new FileError('problem.replayAltered');
  return maze;
}
