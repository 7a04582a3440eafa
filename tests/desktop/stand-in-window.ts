import { EventEmitter } from 'node:events';

type OpenHandler = Parameters<Electron.WebContents['setWindowOpenHandler']>[0];

/** A `BrowserWindow` that shows nothing. `state` is what a player would see of it. */
export function standInWindow(options: Electron.BrowserWindowConstructorOptions) {
  const state = {
    url: '',
    fullScreen: false,
    minimized: false,
    focused: false,
    destroyed: false,
    openHandler: undefined as OpenHandler | undefined,
  };
  /** What the page's `ipcRenderer` hears. */
  const toPage = new EventEmitter();
  const events = new EventEmitter();

  function change(changes: Partial<typeof state>): void {
    if (state.destroyed) throw new TypeError('Object has been destroyed');
    Object.assign(state, changes);
  }

  const webContents = Object.assign(new EventEmitter(), {
    isDestroyed: () => state.destroyed,
    setWindowOpenHandler: (openHandler) => change({ openHandler }),
    send(channel, ...values) {
      change({});
      toPage.emit(channel, {}, ...structuredClone(values));
    },
  } satisfies Partial<Electron.WebContents>);

  const methods = {
    loadURL: async (url) => change({ url }),
    isDestroyed: () => state.destroyed,
    isMinimized: () => state.minimized,
    isFullScreen: () => state.fullScreen,
    restore: () => change({ minimized: false }),
    focus: () => change({ focused: true }),
    setFullScreen(fullScreen) {
      change({ fullScreen });
      events.emit(fullScreen ? 'enter-full-screen' : 'leave-full-screen');
    },
  } satisfies Partial<Electron.BrowserWindow>;

  return Object.assign(events, methods, { webContents, options, state, toPage });
}

export type StandInWindow = ReturnType<typeof standInWindow>;
