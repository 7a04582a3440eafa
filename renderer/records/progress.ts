/** What a game earns besides its score: nights unlocked, the daily streak, feats, and entries in an almanac. */
import type { NightTally } from '../contract/medals';
import { MODES, type ModeName } from '../modes/registry';
import { EXTRA_LIFE_SCORE } from '../rules/tuning';
import type { World } from '../rules/world';
import { courseFor, needsKit, type Setup } from '../runs/setup';
import { almanacOf, enterInAlmanac } from './almanacs';
import { countMedals, enterNight, hasCleared } from './night-records';
import { reachIn, setReach } from './reach';
import type { Profile } from './profile';
import { daysBefore } from './today';

const FULL_BITE = 4;

export interface Occasion {
  /** The day on which the game began. */
  date: string;
  /** Whether the player chose its first night, as the place to go on from. */
  isPicked: boolean;
}

export function noteProgress(
  profile: Profile,
  setup: Setup,
  game: World,
  { date, isPicked }: Occasion,
  tally: NightTally | null = null,
): void {
  if (MODES[setup.mode].contest) return;
  const earn = (feat: string, isDone: boolean): void => {
    if (!isDone || profile.feats.includes(feat)) return;
    profile.feats.push(feat);
    profile.unannounced.push(feat);
  };
  earn('highScore', game.score >= EXTRA_LIFE_SCORE);
  earn('fullBite', game.bitesThisFright >= FULL_BITE);
  const { campaign, offer, feats = {}, dateOf, findingsIn } = MODES[setup.mode];
  const isAnotherDays = dateOf && dateOf(setup.seed) !== date;
  if (setup.maze || isAnotherDays || !isUnlocked(profile, setup, date)) return;

  const nightsCleared = game.night - Number(game.phase !== 'cleared' && game.phase !== 'won');
  const hasWon = nightsCleared === courseFor(setup).lastNight;
  const reached = Math.min(nightsCleared + 1, setup.pack?.mazes.length ?? offer.nights.at(-1)!);
  const known = reachIn(profile, setup);
  const { lastNight = 1, furthestNight = 1 } = known ?? {};
  // A night that another mode's win has opened says nothing of the nights before it.
  if (campaign && (known || reached > 1) && setup.firstNight <= furthestNight) {
    setReach(profile, setup, {
      lastNight: isPicked ? reached : Math.max(reached, lastNight),
      furthestNight: Math.max(reached, furthestNight),
    });
  }
  if (setup.pack) return;
  if (dateOf && hasWon && !profile.dailies.includes(date)) profile.dailies.push(date);
  const found = findingsIn?.(game, setup, almanacOf(profile, setup.mode));
  if (found) enterInAlmanac(profile, setup.mode, found);
  if (tally) enterNight(profile.nights, setup, tally);
  const standing = {
    nightsCleared,
    hasWon,
    medals: countMedals(profile.nights, setup.mode),
    hasCleared: (night: number) => hasCleared(profile.nights, setup.mode, night),
  };
  for (const [feat, isDone] of Object.entries(feats)) earn(feat, isDone(standing));
}

/** Whether a game may begin on that night. */
export function hasReached(
  profile: Profile,
  setup: Pick<Setup, 'mode' | 'firstNight' | 'pack' | 'carried'>,
): boolean {
  if (needsKit(setup)) return setup.carried !== undefined;
  const { campaign, offer } = MODES[setup.mode];
  const isEarned =
    offer.follows?.feat &&
    setup.firstNight === offer.nights.at(-1) &&
    profile.feats.includes(offer.follows.feat);
  return !campaign || isEarned || setup.firstNight <= (reachIn(profile, setup)?.furthestNight ?? 1);
}

/** Whether it is one that the player has come to and never cleared, and need not. */
export function mayPassBy(profile: Profile, mode: ModeName, night: number): boolean {
  return (
    MODES[mode].campaign?.[night - 1]?.mayBePassed === true &&
    hasReached(profile, { mode, firstNight: night }) &&
    !hasCleared(profile.nights, mode, night)
  );
}

/** Opens the next night, as the one to go on from. It earns nothing. */
export function passBy(profile: Profile, mode: ModeName, night: number): void {
  if (!mayPassBy(profile, mode, night)) return;
  const furthestNight = Math.max(night + 1, reachIn(profile, { mode })?.furthestNight ?? 1);
  setReach(profile, { mode }, { lastNight: night + 1, furthestNight });
}

/** Someone else's replay may be of a night or a day that this player has not come to. */
export function isUnlocked(profile: Profile, setup: Setup, date: string): boolean {
  return hasReached(profile, setup) && (MODES[setup.mode].dateOf?.(setup.seed) ?? date) <= date;
}

/**
 * Days running that the Daily has been finished. It lasts until a whole day is missed. It is
 * counted back from `date`, so a day finished while the clock was ahead is not in its way.
 */
export function streakUpTo({ dailies }: Profile, date: string): number {
  const cleared = new Set(dailies);
  const skipped = cleared.has(date) ? 0 : 1;
  let streak = 0;
  while (cleared.has(daysBefore(date, skipped + streak))) streak++;
  return streak;
}
