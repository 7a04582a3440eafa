import type { Platform } from '../renderer/platform/platform';
import { CHANNEL, type BlockingReply } from './channels';

/** The part of `ipcRenderer` that the bridge uses. */
export interface PageIpc extends Pick<Electron.IpcRenderer, 'invoke' | 'sendSync'> {
  on(channel: string, listener: (event: unknown, on: boolean) => void): unknown;
}

/** The page's end of the IPC channels. Create it before any of the page's own scripts run. */
export function createBridge(ipc: PageIpc, page: EventTarget): Platform {
  // A message from a closing page can be lost with its process, so from then on writes block
  // until they are on disk. Before that they do not, or a slow disk would cost frames.
  let closing = false;
  for (const event of ['beforeunload', 'pagehide']) {
    page.addEventListener(event, () => (closing = true), { capture: true });
  }

  function askAndWait(channel: string, argument?: unknown): unknown {
    const reply: BlockingReply = ipc.sendSync(channel, argument);
    if ('error' in reply) throw new Error(reply.error);
    return reply.value;
  }

  return {
    profile: {
      read: () => ipc.invoke(CHANNEL.readProfile),
      async write(text) {
        if (closing) askAndWait(CHANNEL.writeProfileAndWait, text);
        else await ipc.invoke(CHANNEL.writeProfile, text);
      },
      setAside: (copy) => ipc.invoke(CHANNEL.setProfileAside, copy),
      // The shell has one instance and one window.
      onChangedElsewhere() {},
    },
    allowsAutoplay: true,
    keepAwake: (awake) => void ipc.invoke(CHANNEL.keepAwake, awake),
    setFullScreen: (on) => void ipc.invoke(CHANNEL.setFullScreen, on),
    onFullScreen(listener) {
      // The event stays on this side: its `sender` would hand the page all of IPC.
      ipc.on(CHANNEL.fullScreenChanged, (_event, on) => listener(on));
      listener(askAndWait(CHANNEL.isFullScreen) === true);
    },
    quit: () => void ipc.invoke(CHANNEL.quit),
  };
}
