/** Each night's best score and medals, in the modes that give them. */
import * as z from 'zod/mini';
import { MEDALS, medalsOf, slotOf, type Medal, type NightTally } from '../contract/medals';
import { MODES } from '../modes/registry';
import { DIFFICULTIES, type Difficulty } from '../rules/tuning';
import type { Setup } from '../runs/setup';
import { byField, byKey, union } from './merging';
import { rankingOf } from './tables';

const storedNight = z.object({
  /** By the revision of the mode's ranking that each was scored under. */
  bests: z.record(z.string(), z.int().check(z.nonnegative())),
  medals: z.array(z.enum(MEDALS)),
});
type StoredNight = z.infer<typeof storedNight>;

/** A score is 0 where there is none. Medals are for good, whatever rules they were won under. */
export interface NightRecord {
  best: number;
  /** Under the latest earlier rules that have one. No game is to be measured against it. */
  earlierBest: number;
  medals: Medal[];
}

/** By mode, night's id and difficulty, as `arcade/millrace/normal`. */
export const nightRecords = z.record(z.string(), storedNight);
export type NightRecords = z.infer<typeof nightRecords>;

type Terms = Pick<Setup, 'mode' | 'difficulty'>;

const NO_RECORD: StoredNight = { bests: {}, medals: [] };
const bestOfBoth = byField<StoredNight>({ bests: byKey((a, b) => Math.max(a, b)), medals: union });
export const mergeNightRecords = byKey(bestOfBoth);

const keyOf = ({ mode, difficulty }: Terms, night: number): string =>
  `${mode}/${MODES[mode].campaign?.[night - 1]?.id}/${difficulty}`;

const revisionOn = ({ mode }: Terms, night: number): number =>
  rankingOf(MODES[mode], night).revision;

export function recordOf(records: NightRecords, terms: Terms, night: number): NightRecord {
  const { bests, medals } = records[keyOf(terms, night)] ?? NO_RECORD;
  const revision = revisionOn(terms, night);
  // Keys that are whole numbers come in their order.
  const earlier = Object.entries(bests).findLast(([it]) => Number(it) < revision);
  return { best: bests[revision] ?? 0, earlierBest: earlier?.[1] ?? 0, medals };
}

export function enterNight(records: NightRecords, terms: Terms, tally: NightTally): void {
  const { night, score } = tally;
  const earned = { bests: { [revisionOn(terms, night)]: score }, medals: medalsOf(tally) };
  const key = keyOf(terms, night);
  records[key] = bestOfBoth(records[key] ?? NO_RECORD, earned, undefined);
}

/** On any difficulty, and under any rules. One that has only been passed by has no record. */
export function hasCleared(records: NightRecords, mode: Terms['mode'], night: number): boolean {
  return DIFFICULTIES.some((difficulty) => keyOf({ mode, difficulty }, night) in records);
}

/** On one difficulty, or else on any: a medal then counts once, on however many it has been earned. */
export function countMedals(
  records: NightRecords,
  mode: Terms['mode'],
  difficulty?: Difficulty,
): number {
  const earned = Object.entries(records).flatMap(([key, { medals }]) => {
    const [itsMode, night, level] = key.split('/');
    const counts = itsMode === mode && level === (difficulty ?? level);
    return counts ? medals.map((medal) => `${night} ${slotOf(medal)}`) : [];
  });
  return new Set(earned).size;
}
