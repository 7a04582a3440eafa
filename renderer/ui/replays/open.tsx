import type { App } from '../../app/app';
import { FileError } from '../../formats/file-error';
import { parseReplay } from '../../runs/replay-file';
import { verifyInSlices } from '../../runs/verify';
import { tellFileError } from '../tell';
import { Panel } from '../widgets/panel';
import { ReplayMenu } from './replay-menu';

/** How long a check may keep the screen waiting at a time. */
const BUSY_MS = 30;

/** One from outside is played through first. Throws a `FileError`. */
export async function openReplayFile(app: App, bytes: Uint8Array): Promise<void> {
  const recording = parseReplay(bytes);
  const { t, screens } = app;
  const waiting = screens.open(
    'checking',
    <Panel title={t('replay.title')} backLabel={t('menu.cancel')}>
      <p role="status">{t('replay.checking')}</p>
    </Panel>,
  );
  const slices = verifyInSlices(recording);
  let slice: ReturnType<typeof slices.next>;
  try {
    for (let breathedAt = performance.now(); !(slice = slices.next()).done;) {
      if (performance.now() - breathedAt < BUSY_MS) continue;
      await new Promise((resume) => setTimeout(resume));
      if (screens.top !== waiting) return;
      breathedAt = performance.now();
    }
  } finally {
    if (screens.top === waiting) screens.close();
  }
  screens.open(
    'replay',
    <ReplayMenu recording={recording} bytes={bytes} doubt={slice.value.doubt} />,
  );
}

export async function openShelvedReplay(app: App, id: string): Promise<void> {
  const from = app.screens.top;
  try {
    const bytes = await app.store.replays.read(id).catch(() => null);
    if (!bytes) throw new FileError('problem.replayMissing');
    const recording = parseReplay(bytes);
    if (app.screens.top !== from) return;
    app.screens.open('replay', <ReplayMenu recording={recording} bytes={bytes} doubt={null} />);
  } catch (error) {
    tellFileError(app, app.t('replay.title'), error);
  }
}
