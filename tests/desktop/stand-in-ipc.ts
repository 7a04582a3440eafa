import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { APP_ORIGIN } from '../../electron/app-protocol';
import type { StandInWindow } from './stand-in-window';

type Handler = Parameters<Electron.IpcMain['handle']>[1];

/** Both ends of Electron's IPC. As in the real one, only what can be cloned gets across. */
export function standInIpc() {
  const handlers = new Map<string, Handler>();

  const ipcMain = Object.assign(new EventEmitter(), {
    handle(channel, handler) {
      if (handlers.has(channel)) throw new Error(`A second handler for ${channel}`);
      handlers.set(channel, handler);
    },
  } satisfies Partial<Electron.IpcMain>);

  /** For a newly loaded page, which takes the place of the window's last one. */
  function ipcRendererOf({ webContents, toPage }: StandInWindow) {
    const message = () => ({ sender: webContents, senderFrame: { origin: APP_ORIGIN } });

    return Object.assign(toPage.removeAllListeners(), {
      async invoke(channel, ...values) {
        const sent = structuredClone(values);
        await nextTurn();
        const event = message() as unknown as Electron.IpcMainInvokeEvent;
        return structuredClone(await handlers.get(channel)!(event, ...sent));
      },
      sendSync(channel, ...values) {
        const event = { ...message(), returnValue: undefined };
        ipcMain.emit(channel, event, ...structuredClone(values));
        if (event.returnValue === undefined) throw new Error(`${channel} would freeze the page`);
        return structuredClone(event.returnValue);
      },
    } satisfies Partial<Electron.IpcRenderer>);
  }

  return { ipcMain, ipcRendererOf };
}
