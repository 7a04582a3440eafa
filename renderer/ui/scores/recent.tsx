import type { JSX } from 'preact';
import { recentGames } from '../../records/scores';
import { modeNamed } from '../../runs/catalogue';
import { REPLAY_EXTENSION } from '../../runs/replay-file';
import { useApp } from '../app-context';
import { gameTitle } from '../game-title';
import { Button } from '../widgets/button';
import { Empty } from '../widgets/empty';
import { usePages } from '../widgets/pager';
import { Panel } from '../widgets/panel';
import { ScoreLine } from './score-table';
import { openReplay } from './table-panel';

const RECENT_PER_PAGE = 6;

export function Recent(): JSX.Element {
  const app = useApp();
  const { t, store, platform } = app;
  const [recent, pager] = usePages(recentGames(store), RECENT_PER_PAGE);
  return (
    <Panel
      title={t('replay.recent')}
      class="wide"
      actions={
        <>
          <Button onPick={() => platform.chooseFile([REPLAY_EXTENSION])}>
            {t('workshop.open')}
          </Button>
          {pager}
        </>
      }
    >
      {recent.length === 0 && <Empty>{t('scores.none')}</Empty>}
      {recent.map((entry) => (
        <Button class="item score" onPick={() => openReplay(app)(entry)}>
          <ScoreLine
            entry={entry}
            mode={modeNamed(entry.mode)}
            heading={entry.title ?? gameTitle(t, entry.mode, entry.night)}
            showsDate
          />
        </Button>
      ))}
    </Panel>
  );
}
