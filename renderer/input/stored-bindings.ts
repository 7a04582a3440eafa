/** Bindings as the profile holds them. */
import * as z from 'zod/mini';
import { KEY_ACTIONS, type Bindings } from './bindings';
import { CONTROLS } from './controls';

export const bindingsSchema = z.object({
  keys: z.record(z.enum(KEY_ACTIONS), z.string()),
  pads: z.record(z.string(), z.record(z.enum(CONTROLS), z.array(z.int().check(z.nonnegative())))),
}) satisfies z.ZodMiniType<Bindings>;

const profile1 = z.object({
  settings: z.object({ swapFaceButtons: z.boolean() }),
  bindings: z.object({
    keys: z.record(z.string(), z.string()),
    pads: z.record(z.string(), z.unknown()),
  }),
});

const STANDARD_1 = {
  up: [12],
  left: [14],
  down: [13],
  right: [15],
  confirm: [0, 2],
  back: [1],
  pause: [9],
  extra: [3],
  previous: [4],
  next: [5],
};
/** One more than version 1 could have in use. */
const SPARE_KEYS = [
  ...'Slash Period Comma Semicolon Quote ShiftRight'.split(' '),
  ...Array.from({ length: 10 }, (_, digit) => `Numpad${digit}`),
];

/**
 * The bindings of a version 1 profile, for version 2. The right-hand keys gain a Special. Nintendo's
 * pads become a kind of their own, and stay as they were for anyone who had rebound or swapped them.
 */
export function bindingsFrom1(profile: unknown): unknown {
  const { data } = profile1.safeParse(profile);
  if (!data) return undefined;
  const { keys, pads } = data.bindings;
  const nintendo = pads.standard ?? (data.settings.swapFaceButtons ? STANDARD_1 : undefined);
  const spare = SPARE_KEYS.find((code) => !Object.values(keys).includes(code));
  return {
    keys: { ...keys, 'arrows.extra': spare },
    pads: nintendo ? { ...pads, nintendo } : pads,
  };
}
