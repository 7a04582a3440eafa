import type { JSX } from 'preact';
import type { App } from '../../../app/app';
import { runOf, type Run } from '../../../play/run';
import { FileError } from '../../../formats/file-error';
import { parseHarvestSave } from '../../../formats/harvest-save';
import type { Profile } from '../../../records/profile';
import { restoreHarvest } from '../rules/game';
import { RULES_VERSION } from '../../../rules/version';
import type { Recording } from '../../../runs/recording';
import { parseReplay } from '../../../runs/replay-file';
import { useApp } from '../../../ui/app-context';
import { play } from '../../../ui/screens/game';
import { tellFileError } from '../../../ui/tell';
import { Button } from '../../../ui/widgets/button';
import { confirm } from '../../../ui/widgets/confirm';
import { Figure } from '../../../ui/widgets/figure';
import { Panel } from '../../../ui/widgets/panel';
import { DifficultySetting } from '../../../ui/widgets/setting';
import { useTune } from '../../../ui/widgets/use-tune';
import { HARVEST_KIT } from './kit';

function playHarvest(app: App, setup: Omit<Run['setup'], 'mode'>, resumed?: Run['resumed']): void {
  const run = {
    ...runOf({ ...setup, mode: 'harvest' }),
    engine: HARVEST_KIT.engine,
    saver: HARVEST_KIT.saver,
    resumed,
  };
  play(app, run, { kit: HARVEST_KIT });
}

/** The replay so far, if it ends just where the save does. After a crash it may not. */
async function recordingUpTo(
  { platform }: App,
  id: string,
  tick: number,
): Promise<Recording | undefined> {
  const bytes = await platform.shelf.read(id).catch(() => null);
  try {
    const recording = bytes ? parseReplay(bytes) : undefined;
    return recording?.rulesVersion === RULES_VERSION && recording.states.at(-1)!.tick === tick
      ? recording
      : undefined;
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

async function resume(
  app: App,
  { id, seed, save }: NonNullable<Profile['harvest']>,
): Promise<void> {
  const from = app.screens.top;
  try {
    const game = restoreHarvest(parseHarvestSave(save));
    const recording = await recordingUpTo(app, id, game.tick);
    if (app.screens.top !== from) return;
    if (game.heroes.length > 1) app.notices.post((t) => t('harvest.rejoin'));
    playHarvest(app, { difficulty: game.difficulty, seed }, { id, game, recording });
  } catch (error) {
    tellFileError(app, app.t('mode.harvest'), error);
  }
}

export function HarvestMenu(): JSX.Element {
  const app = useApp();
  const { t } = app;
  const { harvest, settings } = app.store.profile.value;
  const begin = (): void => playHarvest(app, { difficulty: settings.difficulty });
  const askFirst = (): void =>
    confirm(app, {
      title: t('pause.restart.ask'),
      detail: t('harvest.replaces'),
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
        <Button key="resume" onPick={() => void resume(app, harvest)}>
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
