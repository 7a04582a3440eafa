import type { App } from '../../app/app';
import { FileError } from '../../formats/file-error';
import { parseReplay } from '../../runs/replay-file';
import { checkBeforeWatching } from '../../runs/verify';
import { kitFor } from '../kit-for';
import { tellFileError } from '../tell';
import { Panel } from '../widgets/panel';
import { ReplayMenu } from './replay-menu';

/** How long a check may keep the screen waiting at a time. */
const BUSY_MS = 30;

/** One from outside is played through first. Throws a `FileError`. */
export async function openReplayFile(app: App, bytes: Uint8Array): Promise<void> {
  const recording = parseReplay(bytes);
  const kit = await kitFor(recording.setup.mode);
  const { t, screens } = app;
  screens.open(
    'checking',
    <Panel title={t('replay.title')} backLabel={t('menu.cancel')}>
      <p role="status">{t('replay.checking')}</p>
    </Panel>,
  );
  const waiting = screens.top;
  try {
    let breathedAt = performance.now();
    for (const _ of checkBeforeWatching(kit.engine, recording)) {
      if (performance.now() - breathedAt < BUSY_MS) continue;
      await new Promise((resume) => setTimeout(resume));
      if (screens.top !== waiting) return;
      breathedAt = performance.now();
    }
  } finally {
    if (screens.top === waiting) screens.close();
  }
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
