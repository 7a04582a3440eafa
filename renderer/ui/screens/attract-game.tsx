import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Show } from '../../app/show';
import { useApp, useIsOnTop } from '../app-context';
import { ShowView } from '../widgets/show-view';

const IDLE_MS = 15_000;

/** After a while on the title, the bot plays behind the menu until the player goes elsewhere. */
export function AttractGame(): JSX.Element | null {
  const { preferences } = useApp();
  const [show, setShow] = useState<Show | null>(null);
  const [hasFocus, setFocus] = useState(true);
  const isWanted = useIsOnTop() && hasFocus && !preferences.value.reducedMotion;

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['focus', 'blur'])
      addEventListener(type, () => setFocus(type === 'focus'), listening);
    return () => listening.abort();
  }, []);

  useEffect(() => {
    if (!isWanted) return;
    const timer = setTimeout(
      async () => setShow(new (await import('../../app/attract')).Attract()),
      IDLE_MS,
    );
    return () => {
      clearTimeout(timer);
      setShow(null);
    };
  }, [isWanted]);

  if (!show || !isWanted) return null;
  return (
    <div class="attract">
      <ShowView show={show} isRunning />
    </div>
  );
}
