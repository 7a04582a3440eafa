import type { JSX } from 'preact';
import type { App } from '../../app/app';
import { ALL_MODES, type ModeName } from '../../runs/catalogue';
import { useApp } from '../app-context';
import { withPresentation } from '../load-presentation';
import { Poster } from '../modes/poster';
import { NightPicker } from '../nights/picker';
import { openLazily } from '../open-lazily';
import { useToday } from '../use-today';
import { Button } from '../widgets/button';
import { Panel } from '../widgets/panel';
import { useTune } from '../widgets/use-tune';
import { play } from './game';

export function Modes(): JSX.Element {
  const { t, screens } = useApp();
  const today = useToday();
  useTune('title');
  return (
    <Panel
      title={t('modes.title')}
      class="broad ways"
      actions={
        <Button onPick={() => screens.open('practice', <PracticeChoice />)}>
          {t('mode.practice')}
        </Button>
      }
    >
      <div class="modes">
        {ALL_MODES.map(({ name }) => (
          <Poster mode={name} today={today} />
        ))}
      </div>
    </Panel>
  );
}

function PracticeChoice(): JSX.Element {
  const app = useApp();
  const { t } = app;
  return (
    <Panel title={t('mode.practice')}>
      <p class="aside">{t('mode.practice.about')}</p>
      {ALL_MODES.filter(({ campaign }) => campaign).map(({ name: mode }) => (
        <Button onPick={() => openPractice(app, mode)}>{t(`mode.${mode}`)}</Button>
      ))}
      <Button onPick={() => openWorkshop(app)}>{t('workshop.mine')}</Button>
    </Panel>
  );
}

function openPractice(app: App, mode: ModeName): void {
  const start = play.bind(null, app);
  withPresentation(app, mode, (it) =>
    it.openPractice
      ? it.openPractice(app, start)
      : app.screens.open('nights', <NightPicker mode={mode} play={start} startsInPractice />),
  );
}

export function openWorkshop(app: App): void {
  openLazily(
    app,
    'workshop',
    import('../workshop/workshop').then(({ Workshop }) => <Workshop />),
  );
}
