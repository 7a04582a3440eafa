import { useEffect } from 'preact/hooks';
import { TOP_LAYER } from '../../audio/layers';
import type { TuneName } from '../../audio/tunes';
import { useApp, useIsOnTop } from '../app-context';

/** Starts a tune when the screen comes to the top. It plays on under menus that name none. */
export function useTune(tune: TuneName | null): void {
  const { sound, maySound } = useApp();
  const plays = useIsOnTop() && maySound.value;
  useEffect(() => {
    if (!plays) return;
    sound.setLayers(TOP_LAYER);
    sound.setMuffled(false);
    sound.setTune(tune);
  }, [plays, tune]);
}
