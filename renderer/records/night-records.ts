/** Each night's best score and medals, in the modes that give them. */
import * as z from 'zod/mini';
import { MEDALS, medalsOf, type NightTally } from '../contract/medals';
import { MODES } from '../modes/registry';
import type { Setup } from '../runs/setup';
import { byField, byKey, union } from './merging';

const nightRecord = z.object({
  best: z.int().check(z.nonnegative()),
  medals: z.array(z.enum(MEDALS)),
});
export type NightRecord = z.infer<typeof nightRecord>;

/** By mode, night's id and difficulty, as `arcade/millrace/normal`. */
export const nightRecords = z.record(z.string(), nightRecord);
export type NightRecords = z.infer<typeof nightRecords>;

type Terms = Pick<Setup, 'mode' | 'difficulty'>;

const NO_RECORD: NightRecord = { best: 0, medals: [] };
const bestOfBoth = byField<NightRecord>({ best: (a, b) => Math.max(a, b), medals: union });
export const mergeNightRecords = byKey(bestOfBoth);

const keyOf = ({ mode, difficulty }: Terms, night: number): string =>
  `${mode}/${MODES[mode].campaign?.[night - 1]?.id}/${difficulty}`;

export function recordOf(records: NightRecords, terms: Terms, night: number): NightRecord {
  return records[keyOf(terms, night)] ?? NO_RECORD;
}

export function enterNight(records: NightRecords, terms: Terms, tally: NightTally): void {
  const earned = { best: tally.score, medals: medalsOf(tally) };
  const before = recordOf(records, terms, tally.night);
  records[keyOf(terms, tally.night)] = bestOfBoth(before, earned, undefined);
}

/** A medal counts once, on however many difficulties it has been earned. */
export function countMedals(records: NightRecords, mode: Terms['mode']): number {
  const earned = Object.entries(records).flatMap(([key, { medals }]) => {
    const [itsMode, night] = key.split('/');
    return itsMode === mode ? medals.map((medal) => `${night} ${medal}`) : [];
  });
  return new Set(earned).size;
}
