import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { App } from '../../app/app';
import type { Terms } from '../../contract/mode';
import { runOf, type Run } from '../../play/run';
import { SAVED_GAME, savedGamesOf, type StoredGame } from '../../records/saved-games';
import type { ModeName } from '../../runs/catalogue';
import type { SavedGame } from '../../runs/saved-game';
import type { TextKey } from '../../text/text-key';
import { useApp } from '../app-context';
import type { Play } from '../presentation';
import { Button } from '../widgets/button';
import { usePages } from '../widgets/pager';
import { Panel } from '../widgets/panel';
import { DifficultySetting } from '../widgets/setting';
import { useTune } from '../widgets/use-tune';
import { askToReplace, describeSave } from './describe-save';
import { resume } from './resume';

type Saved = StoredGame & SavedGame;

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

interface Offering {
  mode: ModeName;
  play: Play;
  labels: Record<'begin' | 'resume' | 'other', TextKey>;
  /** For a new game. */
  options?: Terms['options'];
}

/** Begins a game in place of the mode's saved one, if the player agrees to that. */
export function beginInstead(app: App, play: Play, setup: Run['setup'], yes: string): void {
  const [replaces] = savedGamesOf(app.store, setup.mode);
  askToReplace(app, replaces, yes, () => play({ ...runOf(setup), replaces }));
}

/** The buttons that carry on or begin, and what turns to further saved games, if there are any. */
export function useWaysIn(offering: Offering): [JSX.Element, JSX.Element | null] {
  const { mode, play, labels, options } = offering;
  const app = useApp();
  const { t } = app;
  const { difficulty } = app.store.profile.value.settings;
  const [latest, ...others] = savedGamesOf(app.store, mode);
  const [othersShown, pager] = usePages(others, 1);
  const setup = { mode, difficulty, ...(options && { options }) };
  const buttons = (
    <>
      {latest && <CarryOn key="resume" saved={latest} label={t(labels.resume)} play={play} />}
      {othersShown.map((other) => (
        <CarryOn key="other" saved={other} label={t(labels.other)} play={play} />
      ))}
      <Button
        key={latest ? 'again' : 'first'}
        onPick={() => beginInstead(app, play, setup, t(labels.begin))}
      >
        {t(labels.begin)}
      </Button>
    </>
  );
  return [buttons, pager];
}

/** The menu of a mode whose games can be put down and picked up again. `children` say what it is about. */
export function ResumableMenu(props: Offering & { children: ComponentChildren }): JSX.Element {
  const { t } = useApp();
  const [waysIn, pager] = useWaysIn(props);
  useTune('title');
  return (
    <Panel title={t(`mode.${props.mode}`)} class="wide" actions={pager}>
      {props.children}
      {waysIn}
      <DifficultySetting />
    </Panel>
  );
}
