/** Everything the game keeps about its players, as one versioned JSON document. */
import * as z from 'zod/mini';
import { lookSchema } from '../art/look-schema';
import { FIRST_LOOKS } from '../art/wardrobe';
import { DEFAULT_KEYS, KEY_ACTIONS } from '../input/bindings';
import { CONTROLS } from '../input/controls';
import { CHOSEN_BUILDS } from '../rules/builds';
import { MAX_PLAYERS } from '../rules/command';
import { DIFFICULTIES } from '../rules/tuning';
import { MODE_NAMES } from '../modes/registry';
import { LANGUAGES } from '../text/languages';
import { parseJsonObject, validate } from '../formats/json';
import { migrate, versionAfter } from '../formats/versions';
import { PROFILE_MIGRATIONS } from './profile-migrations';

const FORMAT = 'hallowmaze/profile';
const VERSION = versionAfter(PROFILE_MIGRATIONS);

export const TEXT_SIZES = [100, 120, 140] as const;
export const PREFERENCES = ['system', 'on', 'off'] as const;

const count = z.int().check(z.nonnegative());
const percent = (least: number) => z.int().check(z.gte(least), z.lte(100));

const settings = z.object({
  language: z.enum(['system', ...LANGUAGES]),
  difficulty: z.enum(DIFFICULTIES),
  musicVolume: percent(0),
  effectsVolume: percent(0),
  gameSpeed: percent(50),
  textSize: z.literal(TEXT_SIZES),
  highContrast: z.boolean(),
  reducedMotion: z.enum(PREFERENCES),
  reducedFlashing: z.enum(PREFERENCES),
  captions: z.boolean(),
  rumble: z.boolean(),
  swapFaceButtons: z.boolean(),
});

/** A maze in the workshop, as share codes. One that has never been saved is only a draft. */
const ownMaze = z.object({
  id: z.string(),
  saved: z.nullable(z.string()),
  draft: z.nullable(z.string()),
});

const scoreEntry = z.object({
  /** The same for every checkpoint of one game. */
  id: z.string(),
  name: z.string(),
  look: lookSchema,
  score: count,
  night: count,
  players: count,
  /** The lowest game speed it was played at, in percent. */
  speed: percent(50),
  /** YYYY-MM-DD. */
  date: z.string(),
});

const header = z.object({ format: z.literal(FORMAT), version: z.int().check(z.positive()) });

const profile = z.object({
  settings,
  bindings: z.object({
    keys: z.record(z.enum(KEY_ACTIONS), z.string()),
    pads: z.record(z.string(), z.record(z.enum(CONTROLS), z.array(count))),
  }),
  /** By mode. */
  progress: z.record(z.string(), z.object({ lastNight: count, furthestNight: count })),
  /** By table, best first. */
  scores: z.record(z.string(), z.array(scoreEntry)),
  /** The last few games, newest first. `title` is the name of a maze of one's own. */
  recent: z.array(
    z.extend(scoreEntry, { mode: z.enum(MODE_NAMES), title: z.nullable(z.string()) }),
  ),
  lastName: z.string(),
  /** The first-night prompts that have been followed. */
  learned: z.array(z.string()),
  /** By seat. */
  heroes: z
    .array(z.object({ look: lookSchema, build: z.enum(CHOSEN_BUILDS) }))
    .check(z.length(MAX_PLAYERS)),
  feats: z.array(z.string()),
  /** Newest first. */
  mazes: z.array(ownMaze),
  deletedMazes: z.array(ownMaze),
  /** The last day whose maze was cleared, and how many days running that made. */
  daily: z.object({ date: z.string(), streak: count }),
  /** By mode: the game in progress. */
  savedGames: z.record(
    z.string(),
    z.object({ id: z.string(), save: z.string(), seed: z.optional(z.int()) }),
  ),
});

export type Profile = z.infer<typeof profile>;
export type Settings = Profile['settings'];
export type OwnMaze = z.infer<typeof ownMaze>;
export type ScoreEntry = z.infer<typeof scoreEntry>;

export function newProfile(): Profile {
  return {
    settings: {
      language: 'system',
      difficulty: 'normal',
      musicVolume: 70,
      effectsVolume: 80,
      gameSpeed: 100,
      textSize: 100,
      highContrast: false,
      reducedMotion: 'system',
      reducedFlashing: 'system',
      captions: true,
      rumble: true,
      swapFaceButtons: false,
    },
    bindings: { keys: { ...DEFAULT_KEYS }, pads: {} },
    progress: {},
    scores: {},
    recent: [],
    lastName: '',
    learned: [],
    heroes: FIRST_LOOKS.map((look) => ({ look: { ...look }, build: 'nimble' })),
    feats: [],
    mazes: [],
    deletedMazes: [],
    daily: { date: '', streak: 0 },
    savedGames: {},
  };
}

export function parseProfile(text: string): Profile {
  const data = parseJsonObject(text);
  const { version } = validate(header, data);
  return validate(profile, migrate(data, version, PROFILE_MIGRATIONS));
}

/** Checked on the way out too, so that a fault in the game cannot spoil a good file. */
export function formatProfile(data: Profile): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...validate(profile, data) });
}
