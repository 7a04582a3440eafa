import type { App } from '../../app/app';
import { FileError } from '../../formats/file-error';
import { RULES_VERSION } from '../../rules/version';
import { engineFor } from '../../runs/engines';
import { parseReplay } from '../../runs/replay-file';
import { checkPlayable, verify } from '../../runs/verify';
import { tellFileError } from '../tell';
import { ReplayMenu } from './replay-menu';

/** One from outside is played through first. Throws a `FileError`. */
export async function openReplayFile(app: App, bytes: Uint8Array): Promise<void> {
  const recording = parseReplay(bytes);
  const engine = await engineFor(recording.setup.mode);
  if (recording.rulesVersion === RULES_VERSION) verify(engine, recording);
  else checkPlayable(engine, recording);
  app.screens.open('replay', <ReplayMenu engine={engine} recording={recording} bytes={bytes} />);
}

export async function openShelvedReplay(app: App, id: string): Promise<void> {
  const from = app.screens.top;
  try {
    const bytes = await app.platform.shelf.read(id).catch(() => null);
    if (!bytes) throw new FileError('problem.replayMissing');
    const recording = parseReplay(bytes);
    const engine = await engineFor(recording.setup.mode);
    if (app.screens.top !== from) return;
    app.screens.open('replay', <ReplayMenu engine={engine} recording={recording} bytes={bytes} />);
  } catch (error) {
    tellFileError(app, app.t('replay.title'), error);
  }
}
