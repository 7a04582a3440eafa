import { useLayoutEffect } from 'preact/hooks';
import { useApp, useIsOnTop } from '../app-context';

/** Takes what is pasted by key while the screen is on top. It returns what a Paste button does. */
export function usePaste(take: (text: string) => void): () => void {
  const { platform, notices } = useApp();
  const isOnTop = useIsOnTop();
  useLayoutEffect(() => {
    const paste = ({ clipboardData }: ClipboardEvent): void =>
      take(clipboardData?.getData('text') ?? '');
    if (isOnTop) addEventListener('paste', paste);
    return () => removeEventListener('paste', paste);
  }, [isOnTop]);
  return () =>
    void platform.pasteText().then(take, () => notices.post((say) => say('workshop.noClipboard')));
}
