import { signal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { App } from '../../app/app';
import type { TextKey } from '../../text/text-key';
import { useApp } from '../app-context';
import { Panel } from '../widgets/panel';

interface Job {
  title: TextKey;
  canCancel: boolean;
}

/**
 * Years of play take a while to back up or restore. `work` shows how far it is, from 0 to 1. Once it has
 * been cancelled, `show` throws, to stop it; the result is then `undefined`.
 */
export async function withProgress<T>(
  { screens }: App,
  job: Job,
  work: (show: (share: number) => void) => Promise<T>,
): Promise<T | undefined> {
  const share = signal(0);
  let isCancelled = false;
  const waiting = screens.open('progress', <Progress {...job} share={share} />, () => {
    isCancelled = job.canCancel;
  });
  try {
    return await work((done) => {
      if (isCancelled) throw new Error('Cancelled.');
      share.value = Math.floor(done * 100) / 100;
    });
  } catch (error) {
    if (isCancelled) return undefined;
    throw error;
  } finally {
    // With whatever a file that was dropped meanwhile has opened over it.
    if (screens.stack.peek().includes(waiting)) {
      screens.closeAbove(waiting);
      screens.close();
    }
  }
}

function Progress({ title, canCancel, share }: Job & { share: Signal<number> }): JSX.Element {
  const { t } = useApp();
  return (
    <Panel
      title={t(title)}
      backLabel={t('menu.cancel')}
      {...(!canCancel && { onBack: null, prompts: t('backup.keepOpen') })}
    >
      <p role="progressbar" aria-label={t(title)} aria-valuemax={1} aria-valuenow={share.value}>
        {t('backup.progress', { share: share.value })}
      </p>
    </Panel>
  );
}
