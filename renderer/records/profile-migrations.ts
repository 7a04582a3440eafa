/** From each released version of the profile to the next. Each spells out its own names. */
import * as z from 'zod/mini';
import { validate } from '../formats/json';
import type { Migration } from '../formats/versions';

const profile1 = z.looseObject({
  progress: z.record(z.string(), z.object({ lastNight: z.int(), furthestNight: z.int() })),
  scores: z.record(z.string(), z.unknown()),
  recent: z.array(z.looseObject({ mode: z.string() })),
  feats: z.array(z.string()),
  harvest: z.unknown(),
});

/** What was Arcade and Endless is Classic. The nights reached stay unlocked in Arcade too. */
function from1(data: Record<string, unknown>): Record<string, unknown> {
  const { progress, scores, recent, harvest, ...rest } = validate(profile1, data);
  const renamed = (table: string): string =>
    table.replace(/^arcade\//, 'classic/').replace(/^endless\//, 'classic-endless/');
  const won = rest.feats.includes('arcade') && { furthestNight: 14 };
  return {
    ...rest,
    progress: progress.arcade ? { ...progress, classic: { ...progress.arcade, ...won } } : progress,
    scores: Object.fromEntries(Object.entries(scores).map(([table, it]) => [renamed(table), it])),
    recent: recent.map((entry) =>
      ['arcade', 'endless'].includes(entry.mode) ? { ...entry, mode: 'classic' } : entry,
    ),
    savedGames: harvest ? { harvest } : {},
  };
}

export const PROFILE_MIGRATIONS: readonly Migration[] = [from1];
