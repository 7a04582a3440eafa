import type { JSX } from 'preact';
import type { App } from '../../app/app';
import { ghostLayers } from '../../art/cast';
import type { Drawing } from '../../art/library';
import { MODE_NAMES, MODES, type ModeName } from '../../modes/registry';
import { useApp } from '../app-context';
import { withPresentation } from '../load-presentation';
import { NightPicker } from '../nights/picker';
import { openLazily } from '../open-lazily';
import { Button } from '../widgets/button';
import { Figure } from '../widgets/figure';
import { Panel } from '../widgets/panel';
import { useTune } from '../widgets/use-tune';
import { play } from './game';

export function Modes(): JSX.Element {
  const app = useApp();
  const { t, screens } = app;
  useTune('title');
  return (
    <Panel title={t('modes.title')} class="broad">
      <div class="modes">
        {MODE_NAMES.map((name) => (
          <Card
            name={name}
            emblem={MODES[name].emblem}
            onPick={() => withPresentation(app, name, (it) => it.open(app, play.bind(null, app)))}
          />
        ))}
        <Card
          name="practice"
          emblem={ghostLayers('mumble', 'bold', 0)}
          onPick={() => screens.open('practice', <PracticeChoice />)}
        />
      </div>
    </Panel>
  );
}

interface CardProps {
  name: ModeName | 'practice';
  onPick(): void;
  emblem: readonly Drawing[];
}

function Card({ name, emblem, onPick }: CardProps): JSX.Element {
  const { t } = useApp();
  return (
    <Button class="item mode" onPick={onPick}>
      <Figure layers={emblem} />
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
      {MODE_NAMES.filter((mode) => MODES[mode].campaign).map((mode) => (
        <Button
          onPick={() =>
            screens.open(
              'nights',
              <NightPicker mode={mode} play={play.bind(null, app)} startsInPractice />,
            )
          }
        >
          {t(`mode.${mode}`)}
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
