import type { Ranking } from '../../contract/mode';
import { PLAIN_HEROES, type NightsMode } from '../nights-mode';
import { dailyCourse, planOf } from '../witching/courses';
import { BEFORE_RINGS, medalScoresOf } from '../witching/grades';
import { PLAYED_BY_THE_HOUR } from '../witching/mode';

/** The date, as YYYY-MM-DD, is the seed. */
export function seedOn(date: string): number {
  return Number(date.replaceAll('-', ''));
}

export const DAILY_RANKING: Ranking = {
  name: 'daily',
  title: 'mode.daily',
  revision: 3,
  earlierTitles: { 1: 'daily.plain', 2: 'witching.beforeRings' },
  isOneNight: true,
  medalScores: medalScoresOf('daily'),
  earlierMedalScores: { 2: medalScoresOf('daily', BEFORE_RINGS) },
};

export const DAILY: NightsMode = {
  ...PLAYED_BY_THE_HOUR,
  courseFor: ({ seed, difficulty }) => ({
    lastNight: 1,
    plan: () => planOf(dailyCourse(seed), difficulty),
  }),
  offer: PLAIN_HEROES,
  tables: [DAILY_RANKING],
  feats: { daily: ({ hasWon }) => hasWon },

  seedOn,
  dateOf(seed) {
    const date = String(seed).replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
    // The 30th of February parses, as a day in March.
    const parsed: string | null = new Date(date).toJSON();
    return parsed?.slice(0, 10) === date ? date : null;
  },
};
