/** A cut-scene: a cast, and cues in order of time. docs/maintainers/cut-scenes.md explains each field. */
import * as z from 'zod/mini';

/** Of a file in assets/scenes. A mode's `story` says when each is told. */
export type CutSceneName = string;

/** Places are measured on a stage of this size, from its top left corner. */
export const STAGE = { width: 160, height: 90 } as const;

export const GAITS = ['walk', 'hop', 'leap', 'fall', 'glide'] as const;
export const SIDES = ['left', 'right'] as const;
export const MARKS = ['!', '?', '…', 'Zzz'] as const;
export const STANCES = [
  'idle',
  'chomp',
  'shock',
  'dizzy',
  'asleep',
  'howl',
  'snooty',
  'hidden',
] as const;

const at = z.number().check(z.nonnegative());
const seconds = z.number().check(z.positive());
const size = z.number().check(z.positive());
const who = z.string();
const place = { x: z.number(), y: z.number() };

const member = z.strictObject({
  figure: z.string(),
  ...place,
  size,
  side: z.optional(z.enum(SIDES)),
  pose: z.optional(z.enum(STANCES)),
  /** Of a keeper: the phase whose rags it is in. */
  wear: z.optional(z.int().check(z.nonnegative())),
  /** How many wisps trail it. */
  line: z.optional(z.int().check(z.gte(1), z.lte(30))),
});

const cue = z.discriminatedUnion('do', [
  z.strictObject({ at, do: z.literal('move'), who, ...place, seconds, gait: z.enum(GAITS) }),
  z.strictObject({ at, do: z.literal('circle'), who, ...place, degrees: z.number(), seconds }),
  z.strictObject({ at, do: z.literal('follow'), who, leader: who }),
  z.strictObject({ at, do: z.literal('face'), who, side: z.enum(SIDES) }),
  z.strictObject({ at, do: z.literal('turn'), who, degrees: z.number(), seconds }),
  z.strictObject({ at, do: z.literal('pose'), who, pose: z.enum(STANCES) }),
  z.strictObject({ at, do: z.literal('emote'), who, mark: z.enum(MARKS), seconds }),
  z.strictObject({ at, do: z.literal('say'), who, text: z.string(), seconds }),
  z.strictObject({ at, do: z.literal('sound'), sound: z.string() }),
  z.strictObject({
    at,
    do: z.literal('camera'),
    ...place,
    zoom: z.number().check(z.gte(1, 'The camera cannot pull back beyond the stage')),
    seconds,
  }),
  z.strictObject({ at, do: z.literal('flash'), ...place, size, seconds }),
  z.strictObject({ at, do: z.literal('shake'), seconds }),
  z.strictObject({ at, do: z.literal('dawn'), seconds }),
  z.strictObject({ at, do: z.literal('dissolve'), backdrop: z.string(), seconds }),
]);

export const cutSceneSchema = z
  .strictObject({
    title: z.string(),
    seconds,
    backdrop: z.string(),
    tune: z.string(),
    cast: z.record(who, member),
    cues: z.array(cue),
  })
  .check(
    z.superRefine(({ cast, cues, seconds: length }, context) => {
      const followers = cues.flatMap((each) => (each.do === 'follow' ? [each.who] : []));
      cues.forEach((each, index) => {
        const refuse = (message: string): void =>
          context.addIssue({ code: 'custom', message, path: ['cues', index] });
        if (each.at < (cues[index - 1]?.at ?? 0)) refuse('It is out of order');
        if (each.at > length) refuse('It starts after the scene has ended');
        if ('who' in each && !Object.hasOwn(cast, each.who)) refuse(`There is no ${each.who}`);
        if (each.do !== 'follow') return;
        if (!Object.hasOwn(cast, each.leader)) refuse(`There is no ${each.leader}`);
        // This rules out a ring of followers, none of whom would have a place.
        if (followers.includes(each.leader)) refuse('A follower cannot lead');
      });
    }),
  );

export type CutScene = z.infer<typeof cutSceneSchema>;
export type Cue = z.infer<typeof cue>;
export type CueOf<Kind extends Cue['do']> = Extract<Cue, { do: Kind }>;
export type Gait = (typeof GAITS)[number];
export type Stance = (typeof STANCES)[number];

/** What keeps this from being a scene, in words for a maintainer. */
export function faultsOfShape(data: unknown): string[] {
  const issues = cutSceneSchema.safeParse(data).error?.issues ?? [];
  return issues.map(({ path, message }) => `${path.join('.') || 'scene'}: ${message}`);
}
