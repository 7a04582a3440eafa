import type { JSX } from 'preact';
import type { Mode } from '../../contract/mode';
import { linesOf, TABLE_LENGTH, type ScoreEntry, type TableLine } from '../../records/scores';
import { readTableName } from '../../records/tables';
import { ALL_MODES } from '../../runs/catalogue';
import { useApp } from '../app-context';
import { describeOptions } from '../game-title';
import { Button } from '../widgets/button';
import { Empty } from '../widgets/empty';
import { HeroFigure } from '../widgets/figure';
import { Icon } from '../widgets/icon';
import { writtenDate } from '../written-date';

const ONE_NIGHT = ALL_MODES.flatMap(({ tables }) => tables.filter((it) => it.isOneNight));

interface Props {
  table: string;
  /** The part of it to show, if not the ten lines that have the highlighted one. */
  page?: TableLine[];
  highlighted?: string;
  /** Makes each line a button. */
  onPick?(entry: TableLine): void;
}

export function ScoreTable({ table, page, highlighted, onPick }: Props): JSX.Element {
  const { t, store } = useApp();
  const entries = linesOf(store, table);
  const at = Math.max(
    0,
    entries.findIndex(({ id }) => id === highlighted),
  );
  const first = at - (at % TABLE_LENGTH);
  const ranking = readTableName(table)?.name ?? '';
  const isOneNight = ranking.startsWith('maze-') || ONE_NIGHT.some(({ name }) => name === ranking);
  const mode = ALL_MODES.find(({ tables }) => tables.some(({ name }) => name === ranking));
  if (entries.length === 0) return <Empty>{t('scores.none')}</Empty>;
  return (
    <ol class="score-table">
      {(page ?? entries.slice(first, first + TABLE_LENGTH)).map((entry) => {
        const isFriend = entry.rank === null;
        const line = (
          <>
            <span class="rank">{entry.rank ?? <Icon name="friend" />}</span>
            <ScoreLine
              entry={entry}
              mode={mode}
              heading={entry.name || t(isFriend ? 'friend.nameless' : 'scores.nameless')}
              isFriend={isFriend}
              showsDate={isOneNight}
              isUnfinished={isOneNight && entry.isFinished === false}
            />
          </>
        );
        return (
          <li
            class={isFriend ? 'friend' : undefined}
            aria-current={entry.id === highlighted || undefined}
          >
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
  mode,
  heading,
  showsDate,
  isFriend,
  isUnfinished,
}: {
  entry: ScoreEntry;
  mode?: Mode;
  heading: string;
  showsDate: boolean;
  isFriend?: boolean;
  /** Said only where a game is short enough for a whole one to be taken for granted. */
  isUnfinished?: boolean;
}): JSX.Element {
  const { t, preferences } = useApp();
  const { look, score, night, players, speed, options, isWon } = entry;
  const date = isFriend ? entry.playedOn : entry.date;
  const notes = [
    isFriend && t('friend.mark'),
    showsDate && date && writtenDate(date, preferences.value.language),
    isWon ? t('scores.won') : !showsDate && t('game.night', { night }),
    ...describeOptions(t, mode, options),
    isUnfinished && t('scores.unfinished'),
    speed < 100 && t('scores.slowed', { percent: speed }),
  ];
  return (
    <>
      <HeroFigure look={look} />
      <span class="who">
        <bdi class="one-line">{heading}</bdi>
        <small>
          {notes.filter(Boolean).join(' · ')}{' '}
          {players > 1 && <strong class="party">{t('scores.players', { count: players })}</strong>}
        </small>
      </span>
      <b>{t('number', { value: score })}</b>
    </>
  );
}
