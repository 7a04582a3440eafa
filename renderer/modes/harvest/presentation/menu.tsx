import type { JSX } from 'preact';
import type { App } from '../../../app/app';
import { runOf } from '../../../play/run';
import { openSavedGame, savedGamesOf } from '../../../records/saved-games';
import type { SavedGame } from '../../../runs/saved-game';
import { useApp } from '../../../ui/app-context';
import { clockTime } from '../../../ui/hud/clock-time';
import type { Play } from '../../../ui/presentation';
import { tellFileError } from '../../../ui/tell';
import { Button } from '../../../ui/widgets/button';
import { confirm } from '../../../ui/widgets/confirm';
import { Figure } from '../../../ui/widgets/figure';
import { usePages } from '../../../ui/widgets/pager';
import { Panel } from '../../../ui/widgets/panel';
import { DifficultySetting } from '../../../ui/widgets/setting';
import { useTune } from '../../../ui/widgets/use-tune';

async function resume(app: App, play: Play, saved: SavedGame): Promise<void> {
  const from = app.screens.top;
  try {
    const recording = await openSavedGame(saved, app.store.replays);
    if (app.screens.top !== from) return;
    if (recording.states.at(-1)!.heroes.length > 1) app.notices.post((t) => t('harvest.rejoin'));
    const { mode, difficulty } = recording.setup;
    play({ ...runOf({ mode, difficulty }), resumed: { id: saved.id, recording }, replaces: saved });
  } catch (error) {
    tellFileError(app, app.t('mode.harvest'), error);
  }
}

/** Tells one saved night from another. */
const timeOf = ({ ticks }: { ticks: number }): string =>
  ticks > 0 ? ` · ${clockTime(ticks)}` : '';

export function HarvestMenu({ play }: { play: Play }): JSX.Element {
  const app = useApp();
  const { t } = app;
  const { difficulty } = app.store.profile.value.settings;
  const [harvest, ...others] = savedGamesOf(app.store, 'harvest');
  const [othersShown, pager] = usePages(others, 1);
  const begin = (): void => play({ ...runOf({ mode: 'harvest', difficulty }), replaces: harvest });
  const askFirst = (): void =>
    confirm(app, {
      title: t('pause.restart.ask'),
      detail: t(others.length > 0 ? 'saving.replacesFirst' : 'pause.replacesSave'),
      yes: t('harvest.new'),
      onYes: begin,
    });
  useTune('title');
  return (
    <Panel title={t('mode.harvest')} class="wide" actions={pager}>
      <div class="procession">
        {['probe', 'ore-surface', 'water-deep', 'lantern', 'beacon-lit-0'].map((name) => (
          <Figure layers={[{ art: `harvest/${name}` }]} />
        ))}
      </div>
      <p class="aside">{t('harvest.about')}</p>
      {harvest && (
        <Button key="resume" onPick={() => void resume(app, play, harvest)}>
          {t('harvest.resume')}
          {others.length > 0 && timeOf(harvest)}
        </Button>
      )}
      {othersShown.map((other) => (
        <Button key="other" onPick={() => void resume(app, play, other)}>
          {t('saving.otherNight')}
          {timeOf(other)}
        </Button>
      ))}
      <Button key={harvest ? 'again' : 'first'} onPick={harvest ? askFirst : begin}>
        {t('harvest.new')}
      </Button>
      <DifficultySetting />
    </Panel>
  );
}
