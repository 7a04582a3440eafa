import type { App } from '../../app/app';
import { FileError } from '../../formats/file-error';
import { welcomeFriend, type Friend, type Welcome } from '../../records/friends';
import { labelOf, parseReplay } from '../../runs/replay-file';
import { verifyInSlices } from '../../runs/verify';
import { tellFileError } from '../tell';
import { Panel } from '../widgets/panel';
import { FriendWithoutReplay } from './friend';
import { ReplayMenu } from './replay-menu';

/** How long a check may keep the screen waiting at a time. */
const BUSY_MS = 30;

/** One from outside is played through first, and may then join a table. Throws a `FileError`. */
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
  let whose: Welcome | null = null;
  try {
    for (let breathedAt = performance.now(); !(slice = slices.next()).done;) {
      if (performance.now() - breathedAt < BUSY_MS) continue;
      await new Promise((resume) => setTimeout(resume));
      if (screens.top !== waiting) return;
      breathedAt = performance.now();
    }
    if (!slice.value.doubt) whose = await welcomeFriend(app.store, recording, labelOf(bytes));
    if (screens.top !== waiting) return;
  } finally {
    if (screens.top === waiting) screens.close();
  }
  screens.open(
    'replay',
    <ReplayMenu recording={recording} bytes={bytes} doubt={slice.value.doubt} whose={whose} />,
  );
}

/** The player's own, unless `friend` says where it is listed. */
export async function openShelvedReplay(
  app: App,
  id: string,
  friend: Friend | null,
): Promise<void> {
  const from = app.screens.top;
  try {
    const bytes = await app.store.replays.read(id).catch(() => null);
    if (!bytes) throw new FileError('problem.replayMissing');
    const recording = parseReplay(bytes);
    if (app.screens.top !== from) return;
    app.screens.open(
      'replay',
      <ReplayMenu
        recording={recording}
        bytes={bytes}
        doubt={null}
        whose={friend ?? 'own'}
        id={id}
      />,
    );
  } catch (error) {
    if (friend && error instanceof FileError)
      app.screens.open('replay', <FriendWithoutReplay friend={friend} />);
    else tellFileError(app, app.t('replay.title'), error);
  }
}
