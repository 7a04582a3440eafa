/** Scores in a maze or a pack of one's own. */
import type { JSX } from 'preact';
import type { App } from '../../app/app';
import { designsOf } from '../../records/maze-tables';
import type { StoredMaze } from '../../records/own-mazes';
import type { StoredPack } from '../../records/own-packs';
import { bestScore } from '../../records/scores';
import { tableName, type RankingId } from '../../records/tables';
import { DIFFICULTIES, type Difficulty } from '../../rules/tuning';
import { useApp } from '../app-context';
import { ownListings } from '../scores/listings';
import { Rankings } from '../scores/top-ten';

/** On the difficulty that is played, unless only another has any. */
export function describeBest({ t, store }: App, ranking: RankingId): string {
  const played = store.profile.value.settings.difficulty;
  const bestOn = (level: Difficulty): number => bestScore(store, tableName(ranking, level));
  const level = [played, ...DIFFICULTIES.toReversed()].find((it) => bestOn(it) > 0);
  if (!level) return t('workshop.unplayed');
  const score = bestOn(level);
  return level === played
    ? t('workshop.best', { score })
    : t('workshop.bestOn', { score, difficulty: t(`difficulty.${level}`) });
}

interface Props {
  own: StoredMaze | StoredPack;
  /** Of the layout that is being looked at. The others that it has had come after. */
  ranking: RankingId;
}

export function OwnScores({ own, ranking }: Props): JSX.Element {
  const app = useApp();
  const listings = ownListings(app, ranking, designsOf(own));
  return <Rankings label={app.t('scores.layout')} listings={listings} />;
}
