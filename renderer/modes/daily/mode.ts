import { generateMaze } from '../../maze/generator/generate';
import { tuningFor } from '../../rules/nights/tuning';
import { PLAIN_HEROES, PLAYED_BY_NIGHTS, type NightsMode } from '../nights-mode';

/** The day's maze is played at the pace of this night. */
const PACE = 3;

/** The date, as YYYY-MM-DD, is the seed. */
export function seedOn(date: string): number {
  return Number(date.replaceAll('-', ''));
}

export const DAILY: NightsMode = {
  ...PLAYED_BY_NIGHTS,
  courseFor: ({ seed, difficulty }) => ({
    lastNight: 1,
    plan: () => ({ maze: generateMaze({ seed }), tuning: tuningFor(PACE, difficulty) }),
  }),
  offer: PLAIN_HEROES,
  tables: [{ name: 'daily', title: 'mode.daily', isOneNight: true }],
  feats: { daily: ({ hasWon }) => hasWon },
  emblem: [{ art: 'harvest/sun' }],

  seedOn,
  dateOf(seed) {
    const date = String(seed).replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
    // The 30th of February parses, as a day in March.
    const parsed: string | null = new Date(date).toJSON();
    return parsed?.slice(0, 10) === date ? date : null;
  },
};
