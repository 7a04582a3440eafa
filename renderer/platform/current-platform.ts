import { browserPlatform } from './browser-platform';
import type { Platform } from './platform';

declare global {
  interface Window {
    /** Put there by the shell's preload; a plain browser has none. */
    hallowmazeShell?: Platform;
  }
}

export function currentPlatform(): Platform {
  return window.hallowmazeShell ?? browserPlatform();
}
