/** What players have chosen and earned. Scores, mazes and saved games are documents of their own. */
import * as z from 'zod/mini';
import { lookSchema } from '../art/look-schema';
import { FIRST_LOOKS } from '../art/wardrobe';
import { DEFAULT_KEYS } from '../input/bindings';
import { bindingsSchema } from '../input/stored-bindings';
import { cutTo } from '../maze/names';
import { CHOSEN_BUILDS } from '../rules/builds';
import { MAX_PLAYERS } from '../rules/command';
import { DIFFICULTIES } from '../rules/tuning';
import { LANGUAGES } from '../text/languages';
import { PROFILE_NAME } from '../platform/document-name';
import { almanacs, mergeAlmanacs } from './almanacs';
import type { DocumentKind } from './document-kind';
import { byField, byKey, changed, union } from './merging';
import { mergeNightRecords, nightRecords } from './night-records';
import { mergeReachInModes, mergeReachInPacks, reachInModes, reachInPacks } from './reach';
import { PROFILE_MIGRATIONS } from './profile-migrations';

export const NAME_LENGTH = 14;
export const NAMES_OFFERED = 4;
export const EXPORTS_REMEMBERED = 1000;
export const TEXT_SIZES = [100, 120, 140] as const;
export const PREFERENCES = ['system', 'on', 'off'] as const;

const percent = (least: number) => z.int().check(z.gte(least), z.lte(100));

/** What is left of an emoji that an earlier release cut in two. */
const HALF_AN_EMOJI = /\u200D?\p{Surrogate}$|(?<=\p{Extended_Pictographic})\u200D$/u;

export const playerName = z.pipe(
  z.string(),
  z.transform((name) => cutTo(name, NAME_LENGTH).replace(HALF_AN_EMOJI, '')),
);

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

/** A new field needs a first value in `newProfile` and a rule in `merge`. The compiler asks for both. */
const profile = z.object({
  settings,
  bindings: bindingsSchema,
  /** By mode. */
  progress: reachInModes,
  /** By a pack's campaign. */
  packs: reachInPacks,
  nights: nightRecords,
  /** By mode. */
  almanacs: z._default(almanacs, () => ({})),
  /** The last few that scores were signed with, the latest first. */
  names: z.array(playerName),
  /** The first-night prompts that have been followed. */
  learned: z.array(z.string()),
  /** By seat. */
  heroes: z
    .array(z.object({ look: lookSchema, build: z.enum(CHOSEN_BUILDS) }))
    .check(z.length(MAX_PLAYERS)),
  feats: z.array(z.string()),
  /** Those whose prizes the player has not yet been told of. */
  unannounced: z._default(z.array(z.string()), []),
  /** The days whose Daily has been finished, as YYYY-MM-DD. */
  dailies: z.array(z.iso.date()),
  /** Fingerprints of the player's own replays that have left as files, the latest first. */
  exported: z._default(z.array(z.string()), []),
  /** By name: documents that version 1 had in here, until there is room to move them out. */
  unmoved: z.record(z.string(), z.unknown()),
});

export type Profile = z.infer<typeof profile>;
export type Settings = Profile['settings'];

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
      captions: false,
      rumble: true,
      swapFaceButtons: false,
    },
    bindings: { keys: { ...DEFAULT_KEYS }, pads: {} },
    progress: {},
    packs: {},
    nights: {},
    almanacs: {},
    names: [],
    learned: [],
    heroes: FIRST_LOOKS.map((look) => ({ look: { ...look }, build: 'nimble' })),
    feats: [],
    unannounced: [],
    dailies: [],
    exported: [],
    unmoved: {},
  };
}

/** What was earned adds up. Of what was chosen, the stored side keeps all that it has changed. */
const merge = byField<Profile>({
  settings: (...sides) => byKey<unknown>(changed)(...sides) as Settings,
  // A device's bindings go whole: a mix of two could give one key two jobs.
  bindings: byField<Profile['bindings']>({ keys: changed, pads: byKey(changed) }),
  progress: mergeReachInModes,
  packs: mergeReachInPacks,
  nights: mergeNightRecords,
  almanacs: mergeAlmanacs,
  names: (stored, incoming) => union(stored, incoming).slice(0, NAMES_OFFERED),
  learned: union,
  heroes: (stored, incoming, base) =>
    stored.map((hero, seat) => changed(hero, incoming[seat]!, base?.[seat])),
  feats: union,
  unannounced: (stored, incoming, base = []) =>
    union(stored, incoming).filter(
      (it) => !base.includes(it) || (stored.includes(it) && incoming.includes(it)),
    ),
  dailies: union,
  exported: (stored, incoming) => union(stored, incoming).slice(0, EXPORTS_REMEMBERED),
  unmoved: byKey(changed),
});

export const PROFILE: DocumentKind<Profile> = {
  name: PROFILE_NAME,
  schema: profile,
  migrations: PROFILE_MIGRATIONS,
  maxCharacters: 1_000_000,
  merge: (stored, incoming, base = newProfile()) => ({ value: merge(stored, incoming, base) }),
};
