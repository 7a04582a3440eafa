import type { JSX } from 'preact';
import { tableOf } from '../../records/scores';
import type { ScoreEntry } from '../../records/profile';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { HeroFigure } from '../widgets/figure';

interface Props {
  table: string;
  highlighted?: string;
  /** Makes each line a button. */
  onPick?(entry: ScoreEntry): void;
}

export function ScoreTable({ table, highlighted, onPick }: Props): JSX.Element {
  const { t, store } = useApp();
  const entries = tableOf(store.profile.value, table);
  if (entries.length === 0) return <p class="empty">{t('scores.none')}</p>;
  return (
    <ol class="score-table">
      {entries.map((entry, index) => {
        const line = (
          <>
            <span class="rank">{index + 1}</span>
            <ScoreLine
              entry={entry}
              heading={entry.name || t('scores.nameless')}
              showsDate={table.startsWith('daily')}
            />
          </>
        );
        return (
          <li aria-current={entry.id === highlighted || undefined}>
            {onPick ? (
              <Button class="item score" onPick={() => onPick(entry)}>
                {line}
              </Button>
            ) : (
              <div class="score">{line}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function ScoreLine({
  entry,
  heading,
  showsDate,
}: {
  entry: ScoreEntry;
  heading: string;
  showsDate: boolean;
}): JSX.Element {
  const { t, preferences } = useApp();
  const { look, score, night, players, speed, date } = entry;
  const notes = [
    showsDate
      ? new Date(date).toLocaleDateString(preferences.value.language, {
          dateStyle: 'medium',
          timeZone: 'UTC',
        })
      : t('game.night', { night }),
    players > 1 && t('scores.players', { count: players }),
    speed < 100 && t('scores.slowed', { percent: speed }),
  ];
  return (
    <>
      <HeroFigure look={look} />
      <span class="who">
        <bdi class="one-line">{heading}</bdi>
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>
      <b>{t('number', { value: score })}</b>
    </>
  );
}
