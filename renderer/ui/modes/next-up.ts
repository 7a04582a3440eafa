/** What the title suggests to someone who has played before. */
import { reachIn } from '../../records/reach';
import { savedGamesOf, type StoredGame } from '../../records/saved-games';
import { tablesInUse } from '../../records/scores';
import type { Store } from '../../records/store';
import { ALL_MODES, type ModeName } from '../../runs/catalogue';
import type { SavedGame } from '../../runs/saved-game';

export type NextUp = { mode: ModeName } & (
  | { kind: 'night'; night: number }
  | { kind: 'saved'; saved: StoredGame & SavedGame }
  | { kind: 'day' }
);

/** One at most for each mode, and none for a new player. The headline's night leads, and the day's game is last. */
export function whatIsNext(store: Store): NextUp[] {
  const profile = store.profile.value;
  const underWay = ALL_MODES.flatMap(({ name: mode, isHeadline, isResumable }): NextUp[] => {
    const night = isHeadline && reachIn(profile, { mode })?.lastNight;
    if (night) return [{ kind: 'night', mode, night }];
    const [saved] = isResumable ? savedGamesOf(store, mode) : [];
    return saved ? [{ kind: 'saved', mode, saved }] : [];
  });
  const hasPlayed =
    underWay.length > 0 ||
    profile.dailies.length > 0 ||
    Object.keys(profile.progress).length > 0 ||
    tablesInUse(store).length > 0;
  if (!hasPlayed) return [];
  const days = ALL_MODES.filter(({ dateOf }) => dateOf);
  return [...underWay, ...days.map(({ name }): NextUp => ({ kind: 'day', mode: name }))];
}
