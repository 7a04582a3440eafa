import { join } from 'node:path';

/** `folder` is where the shell's own built files are. */
export function windowOptions(folder: string): Electron.BrowserWindowConstructorOptions {
  return {
    title: 'Hallowmaze',
    // An AppImage, or a game installed by npm, has no desktop entry to take an icon from.
    icon: join(folder, 'icon.png'),
    // Electron keeps the size, place and full-screen state under this name, and moves the window
    // to a screen that is still there.
    name: 'game',
    windowStatePersistence: true,
    useContentSize: true,
    width: 1280,
    height: 720,
    minWidth: 640,
    minHeight: 400,
    // Shown at once in the game's own colour, since `ready-to-show` may never fire on Wayland.
    backgroundColor: '#0b0618',
    webPreferences: {
      preload: join(folder, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // A player with only a gamepad may never make what Chromium counts as a gesture.
      autoplayPolicy: 'no-user-gesture-required',
    },
  };
}
