import type { JSX } from 'preact';
import type { App } from '../../../app/app';
import { runOf } from '../../../play/run';
import { openSavedGame } from '../../../records/saved-games';
import type { SavedGame } from '../../../runs/saved-game';
import { useApp } from '../../../ui/app-context';
import type { Play } from '../../../ui/presentation';
import { tellFileError } from '../../../ui/tell';
import { Button } from '../../../ui/widgets/button';
import { confirm } from '../../../ui/widgets/confirm';
import { Figure } from '../../../ui/widgets/figure';
import { Panel } from '../../../ui/widgets/panel';
import { DifficultySetting } from '../../../ui/widgets/setting';
import { useTune } from '../../../ui/widgets/use-tune';

async function resume(app: App, play: Play, saved: SavedGame): Promise<void> {
  const from = app.screens.top;
  try {
    const recording = await openSavedGame(saved, app.platform.shelf);
    if (app.screens.top !== from) return;
    if (recording.states.at(-1)!.heroes.length > 1) app.notices.post((t) => t('harvest.rejoin'));
    const { mode, difficulty } = recording.setup;
    play({ ...runOf({ mode, difficulty }), resumed: { id: saved.id, recording } });
  } catch (error) {
    tellFileError(app, app.t('mode.harvest'), error);
  }
}

export function HarvestMenu({ play }: { play: Play }): JSX.Element {
  const app = useApp();
  const { t } = app;
  const {
    savedGames: { harvest },
    settings,
  } = app.store.profile.value;
  const begin = (): void => play(runOf({ mode: 'harvest', difficulty: settings.difficulty }));
  const askFirst = (): void =>
    confirm(app, {
      title: t('pause.restart.ask'),
      detail: t('pause.replacesSave'),
      yes: t('harvest.new'),
      onYes: begin,
    });
  useTune('title');
  return (
    <Panel title={t('mode.harvest')} class="wide">
      <div class="procession">
        {['probe', 'ore-surface', 'water-deep', 'lantern', 'beacon-lit-0'].map((name) => (
          <Figure layers={[{ art: `harvest/${name}` }]} />
        ))}
      </div>
      <p class="aside">{t('harvest.about')}</p>
      {harvest && (
        <Button key="resume" onPick={() => void resume(app, play, harvest)}>
          {t('harvest.resume')}
        </Button>
      )}
      <Button key={harvest ? 'again' : 'first'} onPick={harvest ? askFirst : begin}>
        {t('harvest.new')}
      </Button>
      <DifficultySetting />
    </Panel>
  );
}
