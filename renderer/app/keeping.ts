import { effect, untracked } from '@preact/signals';
import { whenPageCloses } from '../platform/page-closing';
import type { Platform } from '../platform/platform';
import { refileMixedScores } from '../records/refiling';
import { KINDS } from '../records/backup-file';
import { openStore, type Store } from '../records/store';
import type { Notices } from './notices';

const RETRY_EVERY_MS = 5000;

/** Opens what players keep, tells them of any trouble, and goes on trying what could not be saved. */
export async function startKeeping(platform: Platform, notices: Notices): Promise<Store> {
  const store = await openStore(platform, (trouble) =>
    notices.post((t) => t(`profile.${trouble}`)),
  );
  const { queue } = store;
  void refileMixedScores(store);
  whenPageCloses(() => queue.flush());
  effect(() => {
    if (!queue.hasFailed.value) return;
    untracked(() => notices.post((t) => t('profile.unsaved')));
    const timer = setInterval(() => queue.retry(), RETRY_EVERY_MS);
    return () => clearInterval(timer);
  });
  persistOnceWorthIt(platform, store);
  return store;
}

/** A browser may put the question to the player, who should by then have something to lose. */
function persistOnceWorthIt(platform: Platform, store: Store): void {
  effect(function (this: { dispose(): void }) {
    if (!KINDS.some((kind) => store.keysOf(kind).length > 0)) return;
    platform.persistStorage?.();
    this.dispose();
  });
}
