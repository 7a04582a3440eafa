import type { App } from '../app/app';
import { isPackName } from '../formats/pack-file';
import { isBackupName } from '../platform/file-limits';
import type { OpenedFile } from '../platform/platform';
import { REPLAY_EXTENSION } from '../runs/replay-file';
import { tellFileError, tellProblems } from './tell';
import { confirm } from './widgets/confirm';

/** A file that was double-clicked, dropped or chosen, whatever is on screen at the time. */
export function openFile(app: App, file: OpenedFile): void {
  const { t, screens } = app;
  const { name, bytes } = file;
  const live = app.live.peek();
  live?.flow.pause();
  if (!bytes) return tellProblems(app, t('file.refused'), name, [{ key: 'problem.unreadable' }]);

  const read = async (): Promise<void> => {
    try {
      if (name.toLowerCase().endsWith(REPLAY_EXTENSION))
        await (await import('./replays/open')).openReplayFile(app, bytes);
      else if (isBackupName(name)) (await import('./saves/restoring')).openBackupFile(app, bytes);
      else if (isPackName(name))
        (await import('./workshop/packs/pack-menu')).importPack(app, bytes);
      else (await import('./workshop/import')).importMazeFile(app, name, bytes, file.tilesets);
    } catch (error) {
      tellFileError(app, name, error);
    }
  };
  if (!live || live.audience === 'nobody') return void read();
  const onYes = (): void => {
    screens.returnTo('title');
    void read();
  };
  confirm(app, {
    title: t('file.ask'),
    detail: t('file.endsGame', { name }),
    yes: t('file.open'),
    onYes,
  });
}
