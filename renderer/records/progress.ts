/** What a game earns besides its score: nights unlocked, the daily streak, and feats. */
import type { Feat } from '../art/wardrobe';
import type { Profile } from './profile';
import type { AnyGame } from '../rules/modes';
import { EXTRA_LIFE_SCORE, POINTS } from '../rules/tuning';
import type { Setup } from '../runs/setup';
import { campaignOf, dailySetup } from '../play/run';
import { daysBetween } from './today';

const HALF_THE_ROOFS = 4;

/**
 * `date` is the day on which the game began. A race against someone else's replay may begin on a
 * night not yet reached, or in another day's maze, and then unlocks nothing.
 */
export function noteProgress(profile: Profile, setup: Setup, game: AnyGame, date: string): void {
  const isReached = setup.firstNight <= (profile.progress[setup.mode]?.furthestNight ?? 1);
  const campaign = isReached ? campaignOf(setup) : null;
  const isTodays = setup.mode === 'daily' && setup.seed === dailySetup(date, setup.difficulty).seed;
  const isCleared = game.phase === 'cleared' || game.phase === 'won';
  const lastNight = game.mode === 'arcade' ? game.course.lastNight : 1;
  const reached = Math.min(game.night + Number(isCleared), lastNight);
  // Starting again from the first night does not throw away the place to continue from.
  if (campaign && reached > 1) {
    const furthestNight = Math.max(reached, profile.progress[campaign]?.furthestNight ?? 1);
    profile.progress[campaign] = { lastNight: reached, furthestNight };
  }

  const hasWon = isCleared && game.night === lastNight;
  if (isTodays && hasWon) noteDailyCleared(profile, date);
  const feats: Record<Feat, boolean> = {
    highScore: game.score >= EXTRA_LIFE_SCORE,
    fullBite: game.bitesThisFright >= POINTS.bites.length,
    daily: isTodays && hasWon,
    halfRoofs: campaign === 'rooftops' && reached > HALF_THE_ROOFS,
    rooftops: campaign === 'rooftops' && hasWon,
    harvest: setup.mode === 'harvest' && hasWon,
    arcade: campaign === 'arcade' && hasWon,
  };
  for (const [feat, isDone] of Object.entries(feats)) {
    if (isDone && !profile.feats.includes(feat)) profile.feats.push(feat);
  }
}

function noteDailyCleared(profile: Profile, date: string): void {
  if (date > profile.daily.date) profile.daily = { date, streak: dailyStreak(profile, date) + 1 };
}

/** Days running that the daily maze has been cleared. It lasts until a whole day is missed. */
export function dailyStreak({ daily }: Profile, date: string): number {
  return daysBetween(daily.date, date) <= 1 ? daily.streak : 0;
}
