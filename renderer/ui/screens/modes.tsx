import type { ComponentChildren, JSX } from 'preact';
import { arcadeRun } from '../../app/run';
import { ARCADE_MAZES } from '../../formats/arcade-mazes';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { Figure, GhostFigure } from '../widgets/figure';
import { Panel } from '../widgets/panel';
import { play } from './game';
import { Lobby } from './lobby';
import { Nights } from './nights';

export function Modes(): JSX.Element {
  const app = useApp();
  const { t, screens, store } = app;
  const { difficulty } = store.profile.value.settings;
  return (
    <Panel title={t('modes.title')} class="broad">
      <div class="modes">
        <Mode
          name="arcade"
          onPick={() =>
            screens.open(
              'nights',
              <Nights
                campaign="arcade"
                mazes={ARCADE_MAZES}
                onPick={(night) => play(app, arcadeRun(difficulty, night))}
              />,
            )
          }
        >
          <Figure layers={[{ art: 'pickups/pumpkin-0' }]} />
        </Mode>
        <Mode name="versus" onPick={() => screens.open('lobby', <Lobby />)}>
          <GhostFigure name="grim" />
        </Mode>
      </div>
    </Panel>
  );
}

interface ModeProps {
  name: 'arcade' | 'versus';
  onPick(): void;
  children: ComponentChildren;
}

function Mode({ name, onPick, children }: ModeProps): JSX.Element {
  const { t } = useApp();
  return (
    <Button class="item mode" onPick={onPick}>
      {children}
      <span>
        {t(`mode.${name}`)} <small>{t(`mode.${name}.about`)}</small>
      </span>
    </Button>
  );
}
