import type { JSX } from 'preact';
import type { Maze } from '../../maze/maze';
import { useApp } from '../app-context';
import { mazeName } from '../maze-name';
import { Button } from '../widgets/button';
import { Icon } from '../widgets/icon';
import { Panel } from '../widgets/panel';
import { Thumbnail } from '../widgets/thumbnail';

interface Props {
  campaign: 'arcade';
  mazes: readonly Maze[];
  onPick(night: number): void;
}

export function Nights({ campaign, mazes, onPick }: Props): JSX.Element {
  const { t, store } = useApp();
  const { lastNight = 1, furthestNight = 1 } = store.profile.value.progress[campaign] ?? {};
  return (
    <Panel title={t(`mode.${campaign}`)} class="broad">
      <div class="cards">
        {mazes.map((maze, index) => {
          const night = index + 1;
          const isLocked = night > furthestNight;
          const name = isLocked ? t('nights.locked') : mazeName(t, maze);
          return (
            <Button
              class="item card"
              label={`${t('game.night', { night })}, ${name}`}
              isFirst={night === lastNight}
              isLocked={isLocked}
              onPick={() => onPick(night)}
            >
              {isLocked ? <Icon name="lock" /> : <Thumbnail maze={maze} />}
              <span class="badge">{night}</span>
              <small>{name}</small>
            </Button>
          );
        })}
      </div>
    </Panel>
  );
}
