/** Scores in a maze or a pack of one's own, which has a table for each difficulty. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/app';
import { bestScore, linesOf, tableName } from '../../records/scores';
import type { Store } from '../../records/store';
import { DIFFICULTIES, type Difficulty } from '../../rules/tuning';
import { useApp } from '../app-context';
import { TablePanel } from '../screens/scores';
import { DifficultyStepper } from '../widgets/setting';

/** The one that is played, unless only another has any scores. */
function difficultyToShow(store: Store, hasScores: (level: Difficulty) => boolean): Difficulty {
  const played = store.profile.value.settings.difficulty;
  return [played, ...DIFFICULTIES.toReversed()].find(hasScores) ?? played;
}

export function describeBest({ t, store }: App, ranking: string): string {
  const bestOn = (level: Difficulty): number => bestScore(store, tableName(ranking, level));
  const level = difficultyToShow(store, (it) => bestOn(it) > 0);
  const score = bestOn(level);
  if (score === 0) return t('workshop.unplayed');
  return level === store.profile.value.settings.difficulty
    ? t('workshop.best', { score })
    : t('workshop.bestOn', { score, difficulty: t(`difficulty.${level}`) });
}

export function OwnScores({ ranking }: { ranking: string }): JSX.Element {
  const { store } = useApp();
  const [level, setLevel] = useState(() =>
    difficultyToShow(store, (it) => linesOf(store, tableName(ranking, it)).length > 0),
  );
  return (
    <TablePanel table={tableName(ranking, level)}>
      <DifficultyStepper value={level} onChange={setLevel} />
    </TablePanel>
  );
}
