import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { LiveGame } from '../../play/live-game';
import { HEADLINE_MODE } from '../../runs/catalogue';
import type { Landscape } from '../../view/landscape';
import { useApp, useIsOnTop } from '../app-context';
import { loadPresentation } from '../load-presentation';
import { GameView } from '../widgets/game-view';

const IDLE_MS = 15_000;

interface Shown {
  live: LiveGame;
  landscape: Landscape;
}

/** After a while on the title, the bot plays behind the menu until the player goes elsewhere. */
export function AttractGame(): JSX.Element | null {
  const { preferences, live } = useApp();
  const [shown, setShown] = useState<Shown | null>(null);
  const [hasFocus, setFocus] = useState(true);
  const isWanted = useIsOnTop() && hasFocus && !preferences.value.reducedMotion;

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['focus', 'blur'])
      addEventListener(type, () => setFocus(type === 'focus'), listening);
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => {
    if (!isWanted) return;
    let shown: Shown | null = null;
    let isGone = false;
    const timer = setTimeout(async () => {
      const [{ Attract }, { landscape }] = await Promise.all([
        import('../../play/attract'),
        loadPresentation(HEADLINE_MODE),
      ]);
      if (isGone) return;
      setShown((shown = { live: (live.value = new Attract()), landscape }));
    }, IDLE_MS);
    return () => {
      isGone = true;
      clearTimeout(timer);
      if (live.peek() === shown?.live) live.value = null;
      setShown(null);
    };
  }, [isWanted]);

  if (!shown || !isWanted) return null;
  return (
    <div class="attract">
      <GameView {...shown} />
    </div>
  );
}
