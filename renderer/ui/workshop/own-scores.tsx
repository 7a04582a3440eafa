/** Scores in a maze or a pack of one's own. */
import type { JSX } from 'preact';
import type { App } from '../../app/app';
import { designsOf } from '../../records/maze-tables';
import type { StoredMaze } from '../../records/own-mazes';
import type { StoredPack } from '../../records/own-packs';
import { bestScore } from '../../records/scores';
import { tableName, type RankingId } from '../../records/tables';
import { DIFFICULTIES } from '../../rules/tuning';
import { useApp } from '../app-context';
import { ownListings } from '../scores/listings';
import { Rankings } from '../scores/top-ten';

/** On the difficulty that is played, unless only another has any, or only earlier rules have. */
export function describeBest({ t, store }: App, ranking: RankingId): string {
  const played = store.profile.value.settings.difficulty;
  for (let { revision } = ranking; revision > 0; revision--)
    for (const level of [played, ...DIFFICULTIES.toReversed()]) {
      const score = bestScore(store, tableName({ ...ranking, revision }, level));
      if (score === 0) continue;
      if (revision < ranking.revision) return t('scores.earlierBest', { score });
      return level === played
        ? t('workshop.best', { score })
        : t('workshop.bestOn', { score, difficulty: t(`difficulty.${level}`) });
    }
  return t('workshop.unplayed');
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
