import type { App } from '../../app/app';
import { FileError } from '../../formats/file-error';
import { parseReplay } from '../../runs/replay-file';
import { checkPlayable, doubtAbout, verify } from '../../runs/verify';
import { kitFor } from '../kit-for';
import { tellFileError } from '../tell';
import { ReplayMenu } from './replay-menu';

/** One from outside is played through first. Throws a `FileError`. */
export async function openReplayFile(app: App, bytes: Uint8Array): Promise<void> {
  const recording = parseReplay(bytes);
  const kit = await kitFor(recording.setup.mode);
  if (doubtAbout(recording)) checkPlayable(kit.engine, recording);
  else verify(kit.engine, recording);
  app.screens.open('replay', <ReplayMenu kit={kit} recording={recording} bytes={bytes} />);
}

export async function openShelvedReplay(app: App, id: string): Promise<void> {
  const from = app.screens.top;
  try {
    const bytes = await app.platform.shelf.read(id).catch(() => null);
    if (!bytes) throw new FileError('problem.replayMissing');
    const recording = parseReplay(bytes);
    const kit = await kitFor(recording.setup.mode);
    if (app.screens.top !== from) return;
    app.screens.open('replay', <ReplayMenu kit={kit} recording={recording} bytes={bytes} />);
  } catch (error) {
    tellFileError(app, app.t('replay.title'), error);
  }
}
