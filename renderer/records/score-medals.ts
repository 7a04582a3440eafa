/** Medals that a score wins. They are not stored: each table is judged by the marks of its own rules. */
import type { Ranking } from '../contract/mode';
import { DIFFICULTIES, type Difficulty } from '../rules/tuning';
import { bestScore } from './scores';
import type { Store } from './store';
import { tableName } from './tables';

/** The most under any one revision of the ranking, on any of those difficulties. */
export function medalsWonOn(
  store: Store,
  ranking: Ranking,
  difficulties: readonly Difficulty[] = DIFFICULTIES,
  date?: string,
): number {
  const byRevision = { ...ranking.earlierMedalScores, [ranking.revision]: ranking.medalScores };
  const counts = Object.entries(byRevision).flatMap(([revision, marks = []]) =>
    difficulties.map((difficulty) => {
      const table = tableName({ ...ranking, revision: Number(revision) }, difficulty, date);
      return marks.filter((mark) => bestScore(store, table) >= mark).length;
    }),
  );
  return Math.max(...counts);
}
