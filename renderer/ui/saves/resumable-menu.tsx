import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { App } from '../../app/app';
import { runOf } from '../../play/run';
import {
  openRival,
  openSavedGame,
  SAVED_GAME,
  savedGamesOf,
  type StoredGame,
} from '../../records/saved-games';
import type { ModeName } from '../../runs/catalogue';
import type { SavedGame } from '../../runs/saved-game';
import type { TextKey } from '../../text/text-key';
import { useApp } from '../app-context';
import type { Play } from '../presentation';
import { tellFileError } from '../tell';
import { Button } from '../widgets/button';
import { usePages } from '../widgets/pager';
import { Panel } from '../widgets/panel';
import { DifficultySetting } from '../widgets/setting';
import { useTune } from '../widgets/use-tune';
import { askToReplace, describeSave } from './describe-save';

type Saved = StoredGame & SavedGame;

async function resume(app: App, play: Play, saved: Saved): Promise<void> {
  const { store, screens, notices } = app;
  const from = screens.top;
  try {
    const recording = await openSavedGame(saved, store.replays);
    const rival = await openRival(saved, store.replays);
    if (screens.top !== from) return;
    if (rival === null) notices.post((t) => t('saving.rivalLost'));
    const { mode, difficulty, seed } = recording.setup;
    // A race that is begun again needs its rival's mazes.
    const run = rival
      ? { ...runOf({ mode, difficulty, seed }), rival }
      : runOf({ mode, difficulty });
    play({ ...run, resumed: { id: saved.id, recording }, replaces: saved });
  } catch (error) {
    tellFileError(app, app.t(`mode.${saved.mode}`), error);
  }
}

function CarryOn({ saved, label, play }: { saved: Saved; label: string; play: Play }): JSX.Element {
  const app = useApp();
  const { t, store } = app;
  const about = useMemo(() => describeSave(t, saved), [t, saved.save]);
  const hasFailed = store.stateOf(SAVED_GAME, saved.id) === 'failed';
  return (
    <Button class="item carry-on" onPick={() => void resume(app, play, saved)}>
      {label}
      <small>{[about, hasFailed && t('saving.mark')].filter(Boolean).join(' · ')}</small>
    </Button>
  );
}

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
  useTune('title');
  return (
    <Panel title={t(`mode.${mode}`)} class="wide" actions={pager}>
      {children}
      {latest && <CarryOn key="resume" saved={latest} label={t(labels.resume)} play={play} />}
      {othersShown.map((other) => (
        <CarryOn key="other" saved={other} label={t(labels.other)} play={play} />
      ))}
      <Button
        key={latest ? 'again' : 'first'}
        onPick={() => askToReplace(app, latest, t(labels.begin), begin)}
      >
        {t(labels.begin)}
      </Button>
      <DifficultySetting />
    </Panel>
  );
}
