import { fileInbox } from '../renderer/platform/file-inbox';
import { onFilesDropped, readPageFiles } from '../renderer/platform/page-files';
import type { NextPiece } from '../renderer/platform/pieces';
import type { OpenedFile, Platform } from '../renderer/platform/platform';
import { CHANNEL, RESTARTED_QUERY, type BlockingReply } from './channels';
import type { SentFile } from './opened-files';

/** The part of `ipcRenderer` that the bridge uses. */
export interface PageIpc extends Pick<Electron.IpcRenderer, 'invoke' | 'sendSync'> {
  on(channel: string, listener: (event: unknown, on: boolean) => void): unknown;
}

/** The part of `window` that the bridge uses. */
type Page = EventTarget & { location: { search: string } };

/** The page's end of the IPC channels. Create it before any of the page's own scripts run. */
export function createBridge(ipc: PageIpc, page: Page): Platform {
  // A message from a closing page can be lost with its process, so from then on writes block
  // until they are on disk. Before that they do not, or a slow disk would cost frames.
  let closing = false;
  for (const event of ['beforeunload', 'pagehide']) {
    page.addEventListener(event, () => (closing = true), { capture: true });
  }

  function askAndWait(channel: string, ...values: unknown[]): unknown {
    const reply: BlockingReply = ipc.sendSync(channel, ...values);
    if ('error' in reply) throw new Error(reply.error);
    return reply.value;
  }

  function received({ large, ...file }: SentFile): OpenedFile {
    if (!large) return file;
    const read = (offset: number) => ipc.invoke(CHANNEL.readPiece, large.ticket, offset);
    return { ...file, whole: { size: large.size, read } };
  }

  async function saveInPieces(name: string, nextPiece: NextPiece): Promise<'saved' | 'cancelled'> {
    const ticket: number | null = await ipc.invoke(CHANNEL.beginFile, name);
    if (ticket === null) return 'cancelled';
    let isWhole = false;
    try {
      for (let piece; (piece = await nextPiece());)
        await ipc.invoke(CHANNEL.addToFile, ticket, piece);
      isWhole = true;
    } finally {
      await ipc.invoke(CHANNEL.endFile, ticket, isWhole);
    }
    return 'saved';
  }

  const inbox = fileInbox();
  onFilesDropped(page, (files) => void readPageFiles(files).then(inbox.deliver));

  // The shell keeps its files until the game listens, so a crash while loading loses none.
  let listening = false;
  function takeFiles(): void {
    if (!listening) return;
    void ipc.invoke(CHANNEL.takeFiles).then((files) => inbox.deliver(files.map(received)));
  }
  ipc.on(CHANNEL.filesWaiting, takeFiles);

  return {
    // Not `shared`: the shell has one instance and one window.
    documents: {
      readAll: () => ipc.invoke(CHANNEL.readDocuments),
      async write(name, text) {
        if (closing) askAndWait(CHANNEL.writeDocumentAndWait, name, text);
        else await ipc.invoke(CHANNEL.writeDocument, name, text);
      },
      async remove(name) {
        if (closing) askAndWait(CHANNEL.removeDocumentAndWait, name);
        else await ipc.invoke(CHANNEL.removeDocument, name);
      },
      setAside: (name, copy) => ipc.invoke(CHANNEL.setDocumentAside, name, copy),
    },
    shelf: {
      read: (name) => ipc.invoke(CHANNEL.readShelf, name),
      async write(name, bytes) {
        if (closing) askAndWait(CHANNEL.writeShelfAndWait, name, bytes);
        else await ipc.invoke(CHANNEL.writeShelf, name, bytes);
      },
      remove: (name) => ipc.invoke(CHANNEL.removeFromShelf, name),
    },
    wasRestarted: page.location.search === RESTARTED_QUERY,
    allowsAutoplay: true,
    keepAwake: (awake) => void ipc.invoke(CHANNEL.keepAwake, awake),
    setFullScreen: (on) => void ipc.invoke(CHANNEL.setFullScreen, on),
    onFullScreen(listener) {
      // The event stays on this side: its `sender` would hand the page all of IPC.
      ipc.on(CHANNEL.fullScreenChanged, (_event, on) => listener(on));
      listener(askAndWait(CHANNEL.isFullScreen) === true);
    },
    onFileOpened(listener) {
      inbox.listen(listener);
      listening = true;
      takeFiles();
    },
    chooseFile: (extensions) => void ipc.invoke(CHANNEL.chooseFile, extensions),
    saveFile: (name, contents) =>
      typeof contents === 'function'
        ? saveInPieces(name, contents)
        : ipc.invoke(CHANNEL.saveFile, name, contents),
    copyText: (text) => ipc.invoke(CHANNEL.copyText, text),
    pasteText: () => ipc.invoke(CHANNEL.pasteText),
    quit: () => void ipc.invoke(CHANNEL.quit),
  };
}
