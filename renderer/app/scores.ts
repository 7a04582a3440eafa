import type { Profile, ScoreEntry } from '../formats/profile';
import type { Difficulty } from '../rules/tuning';

const TABLE_LENGTH = 10;

/** The ways to play that keep a top ten. */
export const SCORED_MODES = ['arcade', 'versus'] as const;
export type ScoredMode = (typeof SCORED_MODES)[number];

export function tableName(mode: ScoredMode, difficulty: Difficulty): string {
  return `${mode}/${difficulty}`;
}

export function tableOf(profile: Profile, table: string): ScoreEntry[] {
  return profile.scores[table] ?? [];
}

export function bestScore(profile: Profile, table: string): number {
  return tableOf(profile, table)[0]?.score ?? 0;
}

/** Enters a game, or brings its entry up to date. On a tie the older score stays ahead. */
export function enterScore(profile: Profile, table: string, entry: ScoreEntry): void {
  if (entry.score === 0) return;
  const others = tableOf(profile, table).filter(({ id }) => id !== entry.id);
  profile.scores[table] = [...others, entry]
    .sort((a, b) => b.score - a.score)
    .slice(0, TABLE_LENGTH);
}
