import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Attract } from '../../play/attract';
import { HEADLINE_MODE } from '../../runs/catalogue';
import type { CloseUp } from '../../view/close-up';
import type { Landscape } from '../../view/landscape';
import { loadThemeArt } from '../../view/paint/easel';
import { useApp, useIsOnTop } from '../app-context';
import { loadPresentation } from '../load-presentation';
import { GameView } from '../widgets/game-view';
import { useGameValue } from '../widgets/use-game-value';

/** Whoever is only passing through does not wait on a maze being painted for nothing. */
const PASSING_MS = 600;

/** `covered` is as far as the shade in title.css is deep. */
const CLOSE_UP: CloseUp = { shown: { width: 21, height: 12 }, covered: 0.42 };

interface Shown {
  live: Attract;
  landscape: Landscape;
}

/** A pilot plays behind the title's menu. With less motion, or in a window without focus, it keeps still. */
export function AttractGame(): JSX.Element | null {
  const { preferences, live, store } = useApp();
  const [shown, setShown] = useState<Shown | null>(null);
  const isOnTop = useIsOnTop();
  const isStill = preferences.value.reducedMotion;

  useLayoutEffect(() => {
    if (!isOnTop) return;
    let attract: Attract | undefined;
    const leaving = new AbortController();
    async function begin(): Promise<void> {
      const [{ Attract }, { landscape }] = await Promise.all([
        import('../../play/attract'),
        loadPresentation(HEADLINE_MODE),
      ]);
      if (leaving.signal.aborted) return;
      const looks = store.profile.peek().heroes.map(({ look }) => look);
      live.value = attract = new Attract({ looks, closeUp: CLOSE_UP, isStill });
      setShown({ live: attract, landscape });
      if (!isStill) addEventListener('focus', () => attract!.flow.resume(), leaving);
    }
    // The title does without it if it cannot be fetched.
    const timer = setTimeout(() => void begin().catch(() => {}), PASSING_MS);
    return () => {
      leaving.abort();
      clearTimeout(timer);
      if (live.peek() === attract) live.value = null;
      setShown(null);
    };
  }, [isOnTop, isStill]);

  return shown && isOnTop ? <Reel {...shown} /> : null;
}

function Reel({ live, landscape }: Shown): JSX.Element {
  const isCutting = useGameValue(live, () => live.isCutting);
  useEffect(() => void (live.isRunning && loadThemeArt(live.nextMaze)), [isCutting]);
  return (
    <div class={`attract ${isCutting ? 'cutting' : ''}`}>
      <GameView live={live} landscape={landscape} />
    </div>
  );
}
