/** What each day of the calendar has to show, and how months are laid out. */
import { medalsWonOn } from '../../../records/score-medals';
import { bestScore, tablesInUse } from '../../../records/scores';
import type { Store } from '../../../records/store';
import { tableFor } from '../../../records/tables';
import { DIFFICULTIES, type Difficulty } from '../../../rules/tuning';
import { GRADES, type Grade } from '../../witching/grades';
import { DAILY, DAILY_RANKING, seedOn } from '../mode';

export interface Day {
  date: string;
  /** Finished on the day itself, so that it counts for the streak. */
  isDone: boolean;
  /** The best medal on any difficulty, under any rules. */
  grade: Grade | undefined;
  /** Of the difficulties with a score under today's rules, the hardest that has the best medal. */
  playedOn: Difficulty | undefined;
}

export function dailySetup(date: string, difficulty: Difficulty) {
  return { mode: 'daily', difficulty, seed: seedOn(date) } as const;
}

export function dayOf(store: Store, date: string): Day {
  const medalsOn = (it: Difficulty): number => medalsWonOn(store, DAILY_RANKING, [it], date);
  const played = DIFFICULTIES.filter((it) => bestScore(store, tableFor(dailySetup(date, it))) > 0);
  return {
    date,
    isDone: store.profile.value.dailies.includes(date),
    grade: GRADES[Math.max(...DIFFICULTIES.map(medalsOn)) - 1],
    playedOn: played.toSorted((a, b) => medalsOn(a) - medalsOn(b)).at(-1),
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
