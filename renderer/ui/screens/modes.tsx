import type { ComponentChildren, JSX } from 'preact';
import type { App } from '../../app/app';
import { runOf } from '../../play/run';
import type { Mode } from '../../rules/modes';
import { FIRST_ENDLESS_NIGHT } from '../../runs/nights-engine';
import { useApp } from '../app-context';
import { openLazily } from '../open-lazily';
import { Button } from '../widgets/button';
import { Figure, GhostFigure } from '../widgets/figure';
import { Panel } from '../widgets/panel';
import { useTune } from '../widgets/use-tune';
import { Daily } from './daily';
import { play } from './game';
import { Lobby } from './lobby';
import { Nights } from './nights';

export function Modes(): JSX.Element {
  const app = useApp();
  const { t, screens, store } = app;
  const { settings, feats } = store.profile.value;
  const picture = (art: string): JSX.Element => <Figure layers={[{ art }]} />;
  const endless = {
    mode: 'endless',
    difficulty: settings.difficulty,
    firstNight: FIRST_ENDLESS_NIGHT,
  } as const;
  useTune('title');
  return (
    <Panel title={t('modes.title')} class="broad">
      <div class="modes">
        <Card name="arcade" onPick={() => screens.open('nights', <Nights campaign="arcade" />)}>
          {picture('pickups/pumpkin-0')}
        </Card>
        <Card name="rooftops" onPick={() => screens.open('nights', <Nights campaign="rooftops" />)}>
          {picture('hunter/howl')}
        </Card>
        <Card
          name="harvest"
          onPick={() =>
            openLazily(
              app,
              'harvest',
              import('../../modes/harvest/presentation/menu').then(({ HarvestMenu }) => (
                <HarvestMenu />
              )),
            )
          }
        >
          {picture('harvest/beacon-lit-0')}
        </Card>
        <Card name="daily" onPick={() => screens.open('daily', <Daily />)}>
          {picture('harvest/sun')}
        </Card>
        <Card
          name="endless"
          isLocked={!feats.includes('arcade')}
          onPick={() => play(app, runOf(endless))}
        >
          {picture('harvest/moon')}
        </Card>
        <Card name="versus" onPick={() => screens.open('lobby', <Lobby />)}>
          <GhostFigure name="grim" />
        </Card>
        <Card name="practice" onPick={() => screens.open('practice', <PracticeChoice />)}>
          <GhostFigure name="mumble" />
        </Card>
      </div>
    </Panel>
  );
}

interface CardProps {
  name: Mode | 'practice';
  isLocked?: boolean;
  onPick(): void;
  children: ComponentChildren;
}

function Card({ name, children, ...button }: CardProps): JSX.Element {
  const { t } = useApp();
  return (
    <Button class="item mode" {...button}>
      {children}
      <span>
        {t(`mode.${name}`)} <small>{t(`mode.${name}.about`)}</small>
      </span>
    </Button>
  );
}

function PracticeChoice(): JSX.Element {
  const app = useApp();
  const { t, screens } = app;
  return (
    <Panel title={t('mode.practice')}>
      {(['arcade', 'rooftops'] as const).map((campaign) => (
        <Button onPick={() => screens.open('nights', <Nights campaign={campaign} isPractice />)}>
          {t(`mode.${campaign}`)}
        </Button>
      ))}
      <Button onPick={() => openWorkshop(app)}>{t('workshop.mine')}</Button>
    </Panel>
  );
}

export function openWorkshop(app: App): void {
  openLazily(
    app,
    'workshop',
    import('../workshop/workshop').then(({ Workshop }) => <Workshop />),
  );
}
