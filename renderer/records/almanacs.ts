/** By mode: what carries over from one game to the next, and the options that were last chosen. */
import * as z from 'zod/mini';
import { higherOf, type Almanac } from '../contract/almanac';
import type { ModeName } from '../modes/registry';
import { byField, byKey, changed, union } from './merging';

/** Only the longest are kept. They come to far more nights than any mode asks for. */
export const SEEDS_REMEMBERED = 500;

const counts = z.record(z.string(), z.int().check(z.nonnegative()));
export const chosenOptions = z.record(z.string(), z.union([z.string(), z.number()]));

const kept = z.object({
  marks: z.array(z.string()),
  bests: counts,
  nightsWon: counts,
  chosen: chosenOptions,
});
export type KeptAlmanac = z.infer<typeof kept>;

export const almanacs = z.record(z.string(), kept);

interface Almanacs {
  almanacs: Record<string, KeptAlmanac>;
}

const BLANK: KeptAlmanac = { marks: [], bests: {}, nightsWon: {}, chosen: {} };

export function almanacOf(profile: Almanacs, mode: ModeName): KeptAlmanac {
  return profile.almanacs[mode] ?? BLANK;
}

const merge = byField<KeptAlmanac>({
  marks: union,
  bests: higherOf,
  nightsWon: (stored, incoming) =>
    Object.fromEntries(
      Object.entries(higherOf(stored, incoming))
        .sort(([, a], [, b]) => b - a)
        .slice(0, SEEDS_REMEMBERED),
    ),
  chosen: (stored, incoming, base = {}) => changed(stored, incoming, base),
});

export const mergeAlmanacs = byKey(merge);

/** It only ever adds, so the same may be entered again and again. */
export function enterInAlmanac(profile: Almanacs, mode: ModeName, found: Partial<Almanac>): void {
  const known = almanacOf(profile, mode);
  profile.almanacs[mode] = merge(known, { ...BLANK, ...found }, BLANK);
}

export function noteChosen(profile: Almanacs, mode: ModeName, chosen: KeptAlmanac['chosen']): void {
  profile.almanacs[mode] = { ...almanacOf(profile, mode), chosen };
}
