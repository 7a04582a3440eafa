import type { Profile, ScoreEntry } from './profile';
import type { Difficulty } from '../rules/tuning';

const TABLE_LENGTH = 10;
const RECENT_GAMES = 6;

export function tableName(mode: string, difficulty: Difficulty): string {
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

export function enterRecent(profile: Profile, entry: Profile['recent'][number]): void {
  if (entry.score === 0) return;
  profile.recent = [entry, ...profile.recent.filter(({ id }) => id !== entry.id)].slice(
    0,
    RECENT_GAMES,
  );
}

/** The games whose replays are kept: the last few, all in a top ten, and one still to be finished. */
export function gamesKept({ scores, recent, harvest }: Profile): Set<string> {
  return new Set(
    [...Object.values(scores).flat(), ...recent, ...(harvest ? [harvest] : [])].map(({ id }) => id),
  );
}
