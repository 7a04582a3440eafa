import type { JSX } from 'preact';
import type { Session } from '../../../play/session';
import { streakUpTo } from '../../../records/progress';
import { useApp } from '../../../ui/app-context';
import { CopyButton } from '../../../ui/widgets/copy-button';
import { shareText, type DayResult } from './share-text';

export function CopyResult({ result, streak }: { result: DayResult; streak: number }): JSX.Element {
  const { t } = useApp();
  return <CopyButton text={shareText(t, result, streak)} label={t('share.copy')} />;
}

/** On the results screen. A race of a day to come is no result of the player's yet. */
export function CopyRun({ live }: { live: Session }): JSX.Element | null {
  const { store } = useApp();
  const { records, setup, game, mode } = live;
  if (!records?.mayRank) return null;
  const date = mode.dateOf!(setup.seed)!;
  const result = {
    ...records.conditions,
    date,
    difficulty: setup.difficulty,
    score: game.score,
    isFinished: true,
  };
  const streak = records.isOfItsDay ? streakUpTo(store.profile.value, date) : 0;
  return <CopyResult result={result} streak={streak} />;
}
