/** The stretch of a run in which it lost most ground to the run that paces it, and what went wrong there. */
import type { Takings } from '../../../mechanics/takings/takings';
import type { Pacer } from './pacer';

/** In seconds. */
const LONGEST = 30;
/** A mishap tells on the score only after a moment, and then for a while. */
const TELLS = { after: 2, within: 10 };

export interface Setback {
  /** Seconds on the play clock. */
  from: number;
  to: number;
  /** What the pacer gained between them. */
  points: number;
  /** Between them too. */
  caught: number;
  robbed: number;
}

/** `null` if it never lost any. */
export function findSetback(
  splits: readonly number[],
  mishaps: Takings['mishaps'],
  pacer: Pick<Pacer, 'score' | 'splits'>,
): Setback | null {
  const leads = [0, ...splits.map((score, at) => score - (pacer.splits[at] ?? pacer.score))];
  const lossOver = (from: number, to: number): number => leads[from]! - leads[to]!;
  let [from, to] = [0, 0];
  for (let end = 1; end < leads.length; end++)
    for (let start = end - 1; start >= Math.max(0, end - LONGEST); start--)
      if (lossOver(start, end) > lossOver(from, to)) [from, to] = [start, end];
  if (to === 0) return null;

  const leading = mishaps.find(({ second }) => second >= from - TELLS.within);
  if (leading && leading.second < from && lossOver(leading.second, to) > lossOver(from, to) / 2)
    from = leading.second;
  const within = mishaps.filter(({ second }) => second >= from && second < to);
  const causes = within.some(({ second }) => second + TELLS.after <= to) ? within : [];
  const caught = causes.filter(({ kind }) => kind === 'caught').length;
  return { from, to, points: lossOver(from, to), caught, robbed: causes.length - caught };
}
