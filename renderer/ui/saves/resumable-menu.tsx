import type { ComponentChildren, JSX } from 'preact';
import type { App } from '../../app/app';
import type { ModeName } from '../../modes/registry';
import { runOf } from '../../play/run';
import { openSavedGame, savedGamesOf } from '../../records/saved-games';
import type { SavedGame } from '../../runs/saved-game';
import type { TextKey } from '../../text/text-key';
import { useApp } from '../app-context';
import { clockTime } from '../hud/clock-time';
import type { Play } from '../presentation';
import { tellFileError } from '../tell';
import { Button } from '../widgets/button';
import { confirm } from '../widgets/confirm';
import { usePages } from '../widgets/pager';
import { Panel } from '../widgets/panel';
import { DifficultySetting } from '../widgets/setting';
import { useTune } from '../widgets/use-tune';

async function resume(app: App, play: Play, mode: ModeName, saved: SavedGame): Promise<void> {
  const from = app.screens.top;
  try {
    const recording = await openSavedGame(saved, app.store.replays);
    if (app.screens.top !== from) return;
    if (recording.states.at(-1)!.heroes.length > 1) app.notices.post((t) => t('saving.rejoin'));
    const { difficulty } = recording.setup;
    play({ ...runOf({ mode, difficulty }), resumed: { id: saved.id, recording }, replaces: saved });
  } catch (error) {
    tellFileError(app, app.t(`mode.${mode}`), error);
  }
}

/** Tells one saved game from another. */
const timeOf = ({ ticks }: { ticks: number }): string =>
  ticks > 0 ? ` · ${clockTime(ticks)}` : '';

interface Props {
  mode: ModeName;
  play: Play;
  labels: Record<'begin' | 'resume' | 'other', TextKey>;
  /** What the mode is about. */
  children: ComponentChildren;
}

/** The menu of a mode whose games can be put down and picked up again. */
export function ResumableMenu({ mode, play, labels, children }: Props): JSX.Element {
  const app = useApp();
  const { t } = app;
  const { difficulty } = app.store.profile.value.settings;
  const [latest, ...others] = savedGamesOf(app.store, mode);
  const [othersShown, pager] = usePages(others, 1);
  const begin = (): void => play({ ...runOf({ mode, difficulty }), replaces: latest });
  const askFirst = (): void =>
    confirm(app, {
      title: t('pause.restart.ask'),
      detail: t(others.length > 0 ? 'saving.replacesFirst' : 'pause.replacesSave'),
      yes: t(labels.begin),
      onYes: begin,
    });
  useTune('title');
  return (
    <Panel title={t(`mode.${mode}`)} class="wide" actions={pager}>
      {children}
      {latest && (
        <Button key="resume" onPick={() => void resume(app, play, mode, latest)}>
          {t(labels.resume)}
          {others.length > 0 && timeOf(latest)}
        </Button>
      )}
      {othersShown.map((other) => (
        <Button key="other" onPick={() => void resume(app, play, mode, other)}>
          {t(labels.other)}
          {timeOf(other)}
        </Button>
      ))}
      <Button key={latest ? 'again' : 'first'} onPick={latest ? askFirst : begin}>
        {t(labels.begin)}
      </Button>
      <DifficultySetting />
    </Panel>
  );
}
