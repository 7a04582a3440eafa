/** Everything the game keeps about its players, as one versioned JSON document. */
import * as z from 'zod/mini';
import { DEFAULT_KEYS, KEY_ACTIONS } from '../input/bindings';
import { CONTROLS } from '../input/controls';
import { DIFFICULTIES } from '../rules/tuning';
import { LANGUAGES } from '../text/languages';
import { FileError } from './file-error';
import { parseJsonObject, validate } from './json';

const FORMAT = 'hallowmaze/profile';
/** Raise this with any change that an older release would misread or drop, and migrate below. */
const VERSION = 1;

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

const scoreEntry = z.object({
  /** The same for every checkpoint of one game. */
  id: z.string(),
  name: z.string(),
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
  /** By campaign. */
  progress: z.record(z.string(), z.object({ lastNight: count, furthestNight: count })),
  /** By table, best first. */
  scores: z.record(z.string(), z.array(scoreEntry)),
  lastName: z.string(),
  /** The first-night prompts that have been followed. */
  learned: z.array(z.string()),
});

export type Profile = z.infer<typeof profile>;
export type Settings = Profile['settings'];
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
    lastName: '',
    learned: [],
  };
}

export function parseProfile(text: string): Profile {
  const data = parseJsonObject(text);
  const { version } = validate(header, data);
  if (version > VERSION) throw new FileError('problem.newerVersion', { version });
  return validate(profile, data);
}

/** Checked on the way out too, so that a fault in the game cannot spoil a good file. */
export function formatProfile(data: Profile): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...validate(profile, data) });
}
