import type { JSX } from 'preact';
import { MODES } from '../../modes/registry';
import { layoutIn, TABLE_LENGTH, tableOf, type ScoreEntry } from '../../records/scores';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { HeroFigure } from '../widgets/figure';

const ONE_NIGHT = Object.values(MODES).flatMap(({ tables }) =>
  tables.filter((it) => it.isOneNight),
);

interface Props {
  table: string;
  /** The part of it to show, if not its first ten. */
  page?: ScoreEntry[];
  highlighted?: string;
  /** Makes each line a button. */
  onPick?(entry: ScoreEntry): void;
}

export function ScoreTable({ table, page, highlighted, onPick }: Props): JSX.Element {
  const { t, store } = useApp();
  const entries = tableOf(store, table);
  const isOneNight =
    Boolean(layoutIn(table)) || ONE_NIGHT.some(({ name }) => table.startsWith(`${name}-`));
  if (entries.length === 0) return <p class="empty">{t('scores.none')}</p>;
  return (
    <ol class="score-table">
      {(page ?? entries.slice(0, TABLE_LENGTH)).map((entry) => {
        const line = (
          <>
            <span class="rank">{entries.indexOf(entry) + 1}</span>
            <ScoreLine
              entry={entry}
              heading={entry.name || t('scores.nameless')}
              showsDate={isOneNight}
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

export function writtenDate(date: string, language: string): string {
  return new Date(date).toLocaleDateString(language, { dateStyle: 'medium', timeZone: 'UTC' });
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
    showsDate ? writtenDate(date, preferences.value.language) : t('game.night', { night }),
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
