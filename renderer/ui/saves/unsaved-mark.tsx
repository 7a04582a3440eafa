import type { JSX } from 'preact';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { openSaves } from './saves';

/** Over every screen while anything has failed to save. It names the place that it leads to. */
export function UnsavedMark(): JSX.Element | null {
  const app = useApp();
  const { t, store, live } = app;
  if (!store.queue.hasFailed.value) return null;
  const open = (): void => {
    if (live.peek()?.audience !== 'nobody') live.peek()?.flow.pause();
    openSaves(app);
  };
  return (
    <Button class="unsaved-mark" onPick={open}>
      <b>{t('saving.mark')}</b> {t('settings.title')} › {t('saving.title')}
    </Button>
  );
}
