import { checksum } from '../formats/checksum';
import { MODES } from '../modes/registry';
import type { Setup } from '../runs/setup';
import type { Profile, ScoreEntry } from './profile';
import type { Difficulty } from '../rules/tuning';

const TABLE_LENGTH = 10;
const RECENT_GAMES = 6;

export function tableName(mode: string, difficulty: Difficulty): string {
  return `${mode}/${difficulty}`;
}

/** A maze of one's own has a table for each layout that it has had, whatever it is called. */
export function tableFor(setup: Pick<Setup, 'mode' | 'difficulty'> & Partial<Setup>): string {
  const { mode, difficulty, maze, firstNight = 1 } = setup;
  if (maze) {
    const layout = checksum(
      new TextEncoder().encode(`${maze.width} ${maze.tiles} ${maze.heights}`),
    );
    return tableName(`maze-${layout.toString(36)}`, difficulty);
  }
  const table = MODES[mode].tables.findLast(({ fromNight = 1 }) => firstNight >= fromNight)!;
  return tableName(table.name, difficulty);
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
export function gamesKept({ scores, recent, savedGames }: Profile): Set<string> {
  return new Set(
    [...Object.values(scores).flat(), ...recent, ...Object.values(savedGames)].map(({ id }) => id),
  );
}
