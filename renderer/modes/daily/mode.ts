import type { Ranking } from '../mode';
import { PLAIN_HEROES } from '../nights-mode';
import { dailyCourse, planOf } from '../witching/courses';
import { PLAYED_BY_THE_HOUR, type HourMode } from '../witching/mode';

/** The date, as YYYY-MM-DD, is the seed. */
export function seedOn(date: string): number {
  return Number(date.replaceAll('-', ''));
}

/** The Daily was once the plain game in one maze, whose scores cannot be set beside an hour's. */
export const PLAIN_DAILY: Ranking = {
  name: 'daily',
  title: 'daily.plain',
  isOneNight: true,
  isClosed: true,
};

export const DAILY: HourMode = {
  ...PLAYED_BY_THE_HOUR,
  courseFor: ({ seed, difficulty }) => ({
    lastNight: 1,
    plan: () => planOf(dailyCourse(seed), difficulty),
  }),
  offer: PLAIN_HEROES,
  tables: [{ name: 'daily-hour', title: 'mode.daily', isOneNight: true }, PLAIN_DAILY],
  feats: { daily: ({ hasWon }) => hasWon },

  seedOn,
  dateOf(seed) {
    const date = String(seed).replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
    // The 30th of February parses, as a day in March.
    const parsed: string | null = new Date(date).toJSON();
    return parsed?.slice(0, 10) === date ? date : null;
  },
};
