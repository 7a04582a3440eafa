import type { App } from '../../app/app';
import { runOf } from '../../play/run';
import { openRival, openSavedGame, type StoredGame } from '../../records/saved-games';
import type { SavedGame } from '../../runs/saved-game';
import type { Play } from '../presentation';
import { tellFileError } from '../tell';

/** Picks a saved game up again, unless the player has moved on by the time that it has been read. */
export async function resume(app: App, play: Play, saved: StoredGame & SavedGame): Promise<void> {
  const { store, screens, notices } = app;
  const from = screens.top;
  try {
    const recording = await openSavedGame(saved, store.replays);
    const rival = await openRival(saved, store.replays);
    if (screens.top !== from) return;
    if (rival === null) notices.post((t) => t('saving.rivalLost'));
    const { mode, difficulty, seed, options } = recording.setup;
    const setup = { mode, difficulty, ...(options && { options }) };
    // A race that is begun again needs its rival's mazes.
    const run = rival ? { ...runOf({ ...setup, seed }), rival } : runOf(setup);
    play({ ...run, resumed: { id: saved.id, recording }, replaces: saved });
  } catch (error) {
    tellFileError(app, app.t(`mode.${saved.mode}`), error);
  }
}
