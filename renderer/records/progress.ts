/** What a game earns besides its score: nights unlocked, the daily streak, and feats. */
import { MODES } from '../modes/registry';
import { EXTRA_LIFE_SCORE } from '../rules/tuning';
import type { World } from '../rules/world';
import { courseFor, type Setup } from '../runs/setup';
import type { Profile } from './profile';
import { daysBetween } from './today';

const FULL_BITE = 4;

/** `date` is the day on which the game began. */
export function noteProgress(profile: Profile, setup: Setup, game: World, date: string): void {
  const earn = (feat: string, isDone: boolean): void => {
    if (isDone && !profile.feats.includes(feat)) profile.feats.push(feat);
  };
  earn('highScore', game.score >= EXTRA_LIFE_SCORE);
  earn('fullBite', game.bitesThisFright >= FULL_BITE);
  if (!countsForMode(profile, setup, date)) return;

  const { campaign, offer, feats = {}, dateOf } = MODES[setup.mode];
  const nightsCleared = game.night - Number(game.phase !== 'cleared' && game.phase !== 'won');
  const hasWon = nightsCleared === courseFor(setup).lastNight;
  const reached = Math.min(nightsCleared + 1, offer.nights.at(-1)!);
  // Starting again from the first night does not throw away the place to continue from.
  if (campaign && reached > 1) {
    const furthestNight = Math.max(reached, profile.progress[setup.mode]?.furthestNight ?? 1);
    profile.progress[setup.mode] = { lastNight: reached, furthestNight };
  }
  if (dateOf && hasWon) noteDailyCleared(profile, date);
  for (const [feat, isDone] of Object.entries(feats)) earn(feat, isDone({ nightsCleared, hasWon }));
}

/** A race against someone else's replay may begin on a night not yet reached, or another day's. */
function countsForMode({ progress }: Profile, setup: Setup, date: string): boolean {
  const { campaign, dateOf } = MODES[setup.mode];
  const isReached = !campaign || setup.firstNight <= (progress[setup.mode]?.furthestNight ?? 1);
  return !setup.maze && isReached && (!dateOf || dateOf(setup.seed) === date);
}

function noteDailyCleared(profile: Profile, date: string): void {
  if (date > profile.daily.date) profile.daily = { date, streak: dailyStreak(profile, date) + 1 };
}

/** Days running that the daily maze has been cleared. It lasts until a whole day is missed. */
export function dailyStreak({ daily }: Profile, date: string): number {
  return daysBetween(daily.date, date) <= 1 ? daily.streak : 0;
}
