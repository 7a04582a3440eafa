/** What each day of the calendar has to show, and how months are laid out. */
import { bestScore, tablesInUse } from '../../../records/scores';
import type { Store } from '../../../records/store';
import { tableFor } from '../../../records/tables';
import { DIFFICULTIES, type Difficulty } from '../../../rules/tuning';
import { gradeOf, GRADES, marksOf, type Grade } from '../../witching/grades';
import { DAILY, DAILY_RANKING, seedOn } from '../mode';

export interface Day {
  date: string;
  /** Finished on the day itself, so that it counts for the streak. */
  isDone: boolean;
  /** The best medal on any difficulty, and the hardest on which it was won. */
  grade: Grade | undefined;
  playedOn: Difficulty | undefined;
}

export function dailySetup(date: string, difficulty: Difficulty) {
  return { mode: 'daily', difficulty, seed: seedOn(date) } as const;
}

export function dayOf(store: Store, date: string): Day {
  const played = DIFFICULTIES.flatMap((difficulty) => {
    const best = bestScore(store, tableFor(dailySetup(date, difficulty)));
    return best > 0 ? { difficulty, grade: gradeOf(best, marksOf('daily')) } : [];
  });
  const grade = GRADES.findLast((medal) => played.some((it) => it.grade === medal));
  return {
    date,
    isDone: store.profile.value.dailies.includes(date),
    grade,
    playedOn: played.findLast((it) => it.grade === grade)?.difficulty,
  };
}

/** As YYYY-MM, in order: today's, the eleven before it, and any other in which a day was played. */
export function monthsToShow(store: Store, today: string): string[] {
  const lastYear = Array.from({ length: 12 }, (_, back) => {
    const first = new Date(`${today.slice(0, 7)}-01`);
    first.setUTCMonth(first.getUTCMonth() - back);
    return first.toISOString();
  });
  const scored = tablesInUse(store).flatMap(
    ({ name, date }) => (name === DAILY_RANKING.name && date) || [],
  );
  const played = [...store.profile.value.dailies, ...scored].filter((date) => date <= today);
  return [...new Set([...lastYear, ...played].map((date) => date.slice(0, 7)))].sort();
}

export function datesIn(month: string): string[] {
  return Array.from(
    { length: 31 },
    (_, day) => `${month}-${String(day + 1).padStart(2, '0')}`,
  ).filter((date) => DAILY.dateOf!(seedOn(date)) !== null);
}

/** From 0, for Monday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}
