/** How far the player has got in a mode, in a few words. */
import { mazesOf } from '../../contract/campaign';
import { MEDALS_A_NIGHT } from '../../contract/medals';
import { countMedals } from '../../records/night-records';
import { reachIn } from '../../records/reach';
import { streakUpTo } from '../../records/progress';
import { savedGamesOf } from '../../records/saved-games';
import { medalsWonOn } from '../../records/score-medals';
import { bestScore } from '../../records/scores';
import type { Store } from '../../records/store';
import { tableName, type RankingId } from '../../records/tables';
import { DIFFICULTIES } from '../../rules/tuning';
import { modeNamed, type ModeName } from '../../runs/catalogue';
import type { Translate } from '../../text/translator';

export interface Standing {
  words: string;
  /** From 0 to 1, in a mode that has an end to get to. */
  share?: number;
  /** Something is waiting there for the player. */
  beckons?: boolean;
}

export function standingIn(name: ModeName, store: Store, t: Translate, today: string): Standing {
  const { tables, campaign, keepTally, dateOf, contest } = modeNamed(name);
  const profile = store.profile.value;
  const bestOn = (table: RankingId): number =>
    Math.max(...DIFFICULTIES.map((difficulty) => bestScore(store, tableName(table, difficulty))));
  const medals = (won: number, of: number): Standing => ({
    words: t('standing.medals', { won, of }),
    share: won / of,
  });

  if (contest) return { words: t('standing.players') };
  if (savedGamesOf(store, name).length > 0) return { words: t('standing.saved'), beckons: true };
  if (dateOf) {
    const [count, beckons] = [streakUpTo(profile, today), !profile.dailies.includes(today)];
    if (count === 0) return { words: t('standing.newToday'), beckons };
    return { words: t(beckons ? 'standing.keepStreak' : 'standing.streak', { count }), beckons };
  }
  if (campaign) {
    const of = mazesOf(campaign).length;
    if (keepTally) return medals(countMedals(profile.nights, name), MEDALS_A_NIGHT * of);
    const won = Math.min(of, (reachIn(profile, { mode: name })?.furthestNight ?? 1) - 1);
    return { words: t('standing.nights', { won, of }), share: won / of };
  }
  const offered = tables.flatMap(({ medalScores = [] }) => medalScores).length;
  const won = tables.reduce((sum, table) => sum + medalsWonOn(store, table), 0);
  if (offered > 0) return medals(won, offered);
  const score = Math.max(...tables.map(bestOn));
  return { words: score > 0 ? t('standing.best', { score }) : t('standing.unplayed') };
}
