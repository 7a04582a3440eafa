import type { App } from '../app/app';
import type { OpenedFile } from '../platform/platform';
import { REPLAY_EXTENSION } from '../runs/replay-file';
import { tellFileError, tellProblems } from './tell';
import { confirm } from './widgets/confirm';

/** A file that was double-clicked, dropped or chosen, whatever is on screen at the time. */
export function openFile(app: App, file: OpenedFile): void {
  const { t, screens } = app;
  const { name, bytes } = file;
  screens.top?.interrupt?.();
  if (!bytes) return tellProblems(app, t('file.refused'), name, [{ key: 'problem.unreadable' }]);

  const read = async (): Promise<void> => {
    try {
      if (name.toLowerCase().endsWith(REPLAY_EXTENSION))
        await (await import('./replays/open')).openReplayFile(app, bytes);
      else (await import('./workshop/import')).importMazeFile(app, name, bytes);
    } catch (error) {
      tellFileError(app, name, error);
    }
  };
  if (!app.live.peek()) return void read();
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

/** Returns whether it was saved. */
export async function exportFile(
  { platform, notices }: App,
  name: string,
  bytes: Uint8Array,
): Promise<boolean> {
  try {
    return (await platform.saveFile(name, bytes)) === 'saved';
  } catch {
    notices.post((t) => t('file.unsaved'));
    return false;
  }
}
