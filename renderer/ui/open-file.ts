import type { App } from '../app/app';
import { inPieces } from '../platform/pieces';
import type { OpenedFile } from '../platform/platform';
import { kindOfFile } from './file-kind';
import { tellFileError, tellProblems } from './tell';
import { confirm } from './widgets/confirm';

/** A file that was double-clicked, dropped or chosen, whatever is on screen at the time. */
export function openFile(app: App, file: OpenedFile): void {
  const { t, screens } = app;
  const { name, bytes } = file;
  const live = app.live.peek();
  live?.flow.pause();
  if (!bytes) return tellProblems(app, t('file.refused'), name, [{ key: 'problem.unreadable' }]);

  const wantsBackup = screens.top?.name === 'saves';
  const read = (): Promise<void> =>
    openByKind(app, { ...file, bytes }, wantsBackup).catch((error) =>
      tellFileError(app, name, error),
    );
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

async function openByKind(
  app: App,
  { name, bytes, whole, tilesets }: OpenedFile & { bytes: Uint8Array },
  wantsBackup: boolean,
): Promise<void> {
  const kind = kindOfFile(name, bytes, wantsBackup);
  if (kind === 'backup') {
    const file = whole ?? inPieces(new Blob([bytes.slice()]));
    return (await import('./saves/restoring')).openBackupFile(app, file);
  }
  if (kind === 'replay') return (await import('./replays/open')).openReplayFile(app, bytes);
  if (kind === 'pack') return (await import('./workshop/packs/pack-menu')).importPack(app, bytes);
  // The reader of mazes goes by the name.
  const readAs = kind === 'maze' ? `${name}.hmaze` : name;
  (await import('./workshop/import')).importMazeFile(app, readAs, bytes, tilesets);
}
