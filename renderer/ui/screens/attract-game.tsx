import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LiveGame } from '../../play/live-game';
import { useApp, useIsOnTop } from '../app-context';
import { GameView } from '../widgets/game-view';

const IDLE_MS = 15_000;

/** After a while on the title, the bot plays behind the menu until the player goes elsewhere. */
export function AttractGame(): JSX.Element | null {
  const { preferences } = useApp();
  const [live, setLive] = useState<LiveGame | null>(null);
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
      async () => setLive(new (await import('../../play/attract')).Attract()),
      IDLE_MS,
    );
    return () => {
      clearTimeout(timer);
      setLive(null);
    };
  }, [isWanted]);

  if (!live || !isWanted) return null;
  return (
    <div class="attract">
      <GameView live={live} isRunning />
    </div>
  );
}
