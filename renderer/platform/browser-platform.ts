import { browserProfileStorage } from './browser-profile-storage';
import type { Platform } from './platform';
import { screenWakeLock } from './screen-wake-lock';

export function browserPlatform(): Platform {
  const isFullScreen = () => Boolean(document.fullscreenElement);

  return {
    profile: browserProfileStorage(),
    allowsAutoplay: false,
    keepAwake: screenWakeLock(),

    setFullScreen(on) {
      if (!document.fullscreenEnabled || on === isFullScreen()) return;
      const change = on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
      // Refused without a recent key press or click. Listeners then hear of no change.
      change.catch(() => {});
    },

    onFullScreen(listener) {
      document.addEventListener('fullscreenchange', () => listener(isFullScreen()));
      listener(isFullScreen());
    },

    quit: () => window.close(),
  };
}
