import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SCORED_MODES, tableName, tableOf, type ScoredMode } from '../../app/scores';
import { DIFFICULTIES, type Difficulty } from '../../rules/tuning';
import { useApp } from '../app-context';
import { Panel } from '../widgets/panel';
import { Stepper } from '../widgets/stepper';

export function Scores(): JSX.Element {
  const { t, store } = useApp();
  const [mode, setMode] = useState<ScoredMode>('arcade');
  const [difficulty, setDifficulty] = useState(store.profile.value.settings.difficulty);
  return (
    <Panel title={t('scores.title')} class="broad">
      <Stepper<ScoredMode>
        label={t('scores.mode')}
        value={mode}
        options={SCORED_MODES}
        describe={(m) => t(`mode.${m}`)}
        onChange={setMode}
      />
      <Stepper<Difficulty>
        label={t('setting.difficulty')}
        value={difficulty}
        options={DIFFICULTIES}
        describe={(level) => t(`difficulty.${level}`)}
        onChange={setDifficulty}
      />
      <ScoreTable table={tableName(mode, difficulty)} />
    </Panel>
  );
}

export function ScoreTable({
  table,
  highlighted,
}: {
  table: string;
  highlighted?: string;
}): JSX.Element {
  const { t, store } = useApp();
  const entries = tableOf(store.profile.value, table);
  if (entries.length === 0) return <p class="score-table empty">{t('scores.none')}</p>;
  return (
    <ol class="score-table">
      {entries.map(({ id, name, score, night, players, speed }, index) => (
        <li aria-current={id === highlighted || undefined}>
          <span class="rank">{index + 1}</span>
          <span class="who">
            <bdi>{name || t('scores.nameless')}</bdi>
            <small>
              {[
                t('game.night', { night }),
                players > 1 && t('scores.players', { count: players }),
                speed < 100 && t('scores.slowed', { percent: speed }),
              ]
                .filter(Boolean)
                .join(' · ')}
            </small>
          </span>
          <b>{t('number', { value: score })}</b>
        </li>
      ))}
    </ol>
  );
}
