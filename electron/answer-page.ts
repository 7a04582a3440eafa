import { checkedDocumentName } from '../renderer/platform/document-name';
import { checkedShelfName } from '../renderer/platform/shelf-name';
import { APP_ORIGIN } from './app-protocol';
import {
  checkedBoolean,
  checkedBytes,
  checkedCopy,
  checkedCount,
  checkedExtensions,
  checkedText,
} from './argument-checks';
import { CHANNEL, type BlockingReply } from './channels';
import type { DocumentFiles } from './document-files';
import type { FileDialogs } from './file-dialogs';
import type { GrowingFile } from './growing-file';
import type { OpenedFiles } from './opened-files';
import type { ShelfFiles } from './shelf-files';

/** The part of an IPC event that is used here. */
export interface Message {
  sender: unknown;
  senderFrame: { origin: string } | null;
  returnValue?: BlockingReply;
}

type Listener = (message: Message, ...values: unknown[]) => unknown;

/** The part of `ipcMain` that is used here. */
export interface ShellIpc {
  handle(channel: string, listener: Listener): unknown;
  on(channel: string, listener: Listener): unknown;
}

/** What the shell does for the page. */
export interface Shell {
  documents: DocumentFiles;
  shelf: ShelfFiles;
  files: Pick<OpenedFiles, 'take' | 'readPiece'>;
  dialogs: FileDialogs;
  clipboard: Pick<Electron.Clipboard, 'readText' | 'writeText'>;
  keepAwake(awake: boolean): void;
  setFullScreen(on: boolean): void;
  isFullScreen(): boolean;
  quit(): void;
}

type Method = (...values: unknown[]) => unknown;

/** The main process's end of the IPC channels. Only `page`, the game's web contents, is heard. */
export function answerPage(ipc: ShellIpc, page: object, shell: Shell): void {
  function checkSender({ sender, senderFrame }: Message): void {
    // The frame is null once it has been destroyed, and a page's last write is still wanted.
    const isForeign = senderFrame !== null && senderFrame.origin !== APP_ORIGIN;
    if (sender !== page || isForeign) throw new Error('Only the game may use the shell.');
  }

  function answer(channel: string, method: Method): void {
    ipc.handle(channel, (message, ...values) => {
      checkSender(message);
      return method(...values);
    });
  }

  // The page is frozen until `returnValue` is set, so it is set whatever happens.
  function answerBlocking(channel: string, method: Method): void {
    ipc.on(channel, (message, ...values) => {
      try {
        checkSender(message);
        message.returnValue = { value: method(...values) };
      } catch (error) {
        message.returnValue = { error: String(error) };
      }
    });
  }

  const writeDocument: Method = (name, text) =>
    shell.documents.write(checkedDocumentName(name), checkedText(text));
  const removeDocument: Method = (name) => shell.documents.remove(checkedDocumentName(name));
  answer(CHANNEL.readDocuments, () => shell.documents.readAll());
  answer(CHANNEL.writeDocument, writeDocument);
  answerBlocking(CHANNEL.writeDocumentAndWait, writeDocument);
  answer(CHANNEL.removeDocument, removeDocument);
  answerBlocking(CHANNEL.removeDocumentAndWait, removeDocument);
  answer(CHANNEL.setDocumentAside, (name, copy) =>
    shell.documents.setAside(checkedDocumentName(name), checkedCopy(copy)),
  );

  const writeShelf: Method = (name, bytes) =>
    shell.shelf.write(checkedShelfName(name), checkedBytes(bytes));
  answer(CHANNEL.readShelf, (name) => shell.shelf.read(checkedShelfName(name)));
  answer(CHANNEL.writeShelf, writeShelf);
  answerBlocking(CHANNEL.writeShelfAndWait, writeShelf);
  answer(CHANNEL.removeFromShelf, (name) => shell.shelf.remove(checkedShelfName(name)));

  answer(CHANNEL.takeFiles, () => shell.files.take());
  answer(CHANNEL.readPiece, (ticket, offset) =>
    shell.files.readPiece(checkedCount(ticket), checkedCount(offset)),
  );
  answer(CHANNEL.chooseFile, (extensions) => shell.dialogs.choose(checkedExtensions(extensions)));
  answer(CHANNEL.saveFile, (name, bytes) =>
    shell.dialogs.save(checkedText(name), checkedBytes(bytes)),
  );

  // By ticket, so that the last pieces of one that was cancelled cannot land in the next.
  const growing = new Map<unknown, GrowingFile>();
  let tickets = 0;
  function growingAt(ticket: unknown): GrowingFile {
    const file = growing.get(ticket);
    if (!file) throw new TypeError('Expected the ticket of a file that has been begun.');
    return file;
  }
  answer(CHANNEL.beginFile, async (name) => {
    const file = await shell.dialogs.begin(checkedText(name));
    if (file) growing.set(++tickets, file);
    return file && tickets;
  });
  answer(CHANNEL.addToFile, (ticket, bytes) => growingAt(ticket).add(checkedBytes(bytes)));
  answer(CHANNEL.endFile, (ticket, isWhole) => {
    const [file, isKept] = [growingAt(ticket), checkedBoolean(isWhole)];
    growing.delete(ticket);
    file.end(isKept);
  });

  answer(CHANNEL.copyText, (text) => shell.clipboard.writeText(checkedText(text)));
  answer(CHANNEL.pasteText, () => shell.clipboard.readText());

  answer(CHANNEL.keepAwake, (awake) => shell.keepAwake(checkedBoolean(awake)));
  answer(CHANNEL.setFullScreen, (on) => shell.setFullScreen(checkedBoolean(on)));
  answerBlocking(CHANNEL.isFullScreen, () => shell.isFullScreen());
  answer(CHANNEL.quit, () => shell.quit());
}
