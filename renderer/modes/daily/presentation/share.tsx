import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../../play/session';
import { streakUpTo } from '../../../records/progress';
import { useApp } from '../../../ui/app-context';
import { Button } from '../../../ui/widgets/button';
import { Icon } from '../../../ui/widgets/icon';
import { shareText, type DayResult } from './share-text';

export function CopyResult({ result, streak }: { result: DayResult; streak: number }): JSX.Element {
  const { t, platform, notices } = useApp();
  const [copied, setCopied] = useState<string | null>(null);
  const text = shareText(t, result, streak);
  const copy = (): void =>
    void platform.copyText(text).then(
      () => setCopied(text),
      () => {
        setCopied(null);
        notices.post((say) => say('share.refused'));
      },
    );
  return (
    <Button onPick={copy}>
      {copied === text && <Icon name="tick" />}
      <span aria-live="polite">{t(copied === text ? 'share.copied' : 'share.copy')}</span>
    </Button>
  );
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
