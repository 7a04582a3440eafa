import { EventEmitter } from 'node:events';
import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { PIECE_BYTES } from '../renderer/platform/pieces';
import type { OpenedFile } from '../renderer/platform/platform';
import { scratchFolder } from '../tests/shell/scratch-folder';
import { answerPage, type Message, type ShellIpc } from './answer-page';
import { APP_ORIGIN } from './app-protocol';
import { MAX_BYTES, MAX_CHARACTERS } from './argument-checks';
import { createBridge, type PageIpc } from './bridge';
import { CHANNEL } from './channels';
import { documentFiles } from './document-files';
import { fileArguments } from './file-arguments';
import { openedFiles } from './opened-files';
import { shelfFiles } from './shelf-files';

/** Both ends of the bridge, over IPC that delivers `invoke` later and `sendSync` at once. */
function connect(from: Partial<Message> = {}, folder = scratchFolder()) {
  const page = Object.assign(new EventTarget(), { location: { search: '' } });
  const toPage = new EventEmitter();
  const listeners = new Map<string, Parameters<ShellIpc['on']>[1]>();
  const listen: ShellIpc['on'] = (channel, listener) => listeners.set(channel, listener);
  const message = (): Message => ({ sender: page, senderFrame: { origin: APP_ORIGIN }, ...from });

  const ipc: PageIpc = {
    async invoke(channel, ...values) {
      await nextTurn();
      return listeners.get(channel)!(message(), ...values);
    },
    sendSync(channel, ...values) {
      const sent = message();
      listeners.get(channel)!(sent, ...values);
      return sent.returnValue;
    },
    on: (channel, listener) => toPage.on(channel, listener),
  };
  const shell = {
    documents: documentFiles(folder),
    shelf: shelfFiles(join(folder, 'shelf')),
    files: openedFiles(),
    dialogs: { choose: vi.fn(), save: vi.fn(), begin: vi.fn() },
    clipboard: { readText: vi.fn(), writeText: vi.fn() },
    keepAwake: vi.fn(),
    setFullScreen: vi.fn(),
    isFullScreen: () => true,
    quit: vi.fn(),
  };
  answerPage({ handle: listen, on: listen }, page, shell);
  return { platform: createBridge(ipc, page), shell, page, ipc, toPage };
}

test('the page writes, sets aside and reads real files', async () => {
  const { documents } = connect().platform;
  await Promise.all([documents.write('profile', 'one'), documents.write('profile', 'two')]);
  await documents.setAside('profile', 'current');
  expect((await documents.readAll()).profile).toEqual({ current: null, previous: 'one' });
});

test.each(['beforeunload', 'pagehide'])('a write in %s is on disk before it ends', (event) => {
  const { platform, shell, page } = connect();
  page.addEventListener(event, () => void platform.documents.write('profile', 'last score'));
  page.dispatchEvent(new Event(event));
  expect(shell.documents.readAll().profile).toMatchObject({ current: 'last score' });
});

test('a write still lands if its frame has gone by the time it arrives', async () => {
  const { platform, shell } = connect({ senderFrame: null });
  await platform.documents.write('profile', 'last score');
  expect(shell.documents.readAll().profile).toMatchObject({ current: 'last score' });
});

test('a failed write is reported to the page, closing or not', async () => {
  const { platform, page } = connect({}, scratchFolder({ 'profile.json/is-a-folder': '' }));
  await expect(platform.documents.write('profile', 'score')).rejects.toThrow('EISDIR');
  page.dispatchEvent(new Event('pagehide'));
  await expect(platform.documents.write('profile', 'score')).rejects.toThrow('EISDIR');
});

test.each([
  ['another window', { sender: {} }],
  ['another origin', { senderFrame: { origin: 'null' } }],
])('%s is refused on every channel', async (_who, from) => {
  const { ipc, shell } = connect(from);
  const { fullScreenChanged: _told, filesWaiting: _alsoTold, ...asked } = CHANNEL;
  const {
    writeDocumentAndWait,
    removeDocumentAndWait,
    writeShelfAndWait,
    isFullScreen,
    ...invoked
  } = asked;

  for (const channel of Object.values(invoked)) {
    await expect(ipc.invoke(channel, 'current')).rejects.toThrow('Only the game');
  }
  for (const channel of [
    writeDocumentAndWait,
    removeDocumentAndWait,
    writeShelfAndWait,
    isFullScreen,
  ]) {
    expect(ipc.sendSync(channel, 'text').error).toContain('Only the game');
  }
  expect(shell.documents.readAll().profile).toMatchObject({ current: null });
  expect(shell.quit).not.toHaveBeenCalled();
});

test('the page keeps the display awake, leaves full screen and quits', async () => {
  const { platform, shell } = connect();
  platform.keepAwake(true);
  platform.setFullScreen(false);
  platform.quit();
  await nextTurn();
  expect(shell.keepAwake).toHaveBeenCalledExactlyOnceWith(true);
  expect(shell.setFullScreen).toHaveBeenCalledExactlyOnceWith(false);
  expect(shell.quit).toHaveBeenCalledOnce();
});

test.each([CHANNEL.keepAwake, CHANNEL.setFullScreen])(
  '%s takes only a boolean',
  async (channel) => {
    await expect(connect().ipc.invoke(channel, 'yes')).rejects.toThrow('true or false');
  },
);

test('the page hears the full-screen state at once, then each change, and nothing else', () => {
  const { platform, toPage } = connect();
  const listener = vi.fn();
  platform.onFullScreen(listener);
  toPage.emit(CHANNEL.fullScreenChanged, { sender: 'all of IPC' }, false);
  expect(listener.mock.calls).toEqual([[true], [false]]);
});

const BOO = Uint8Array.of(0, 255, 7);

test('the shelf keeps and removes real files', async () => {
  const { shelf } = connect().platform;
  for (const name of ['nul', 'best-2', 'gone']) await shelf.write(name, BOO);
  for (const name of ['gone', 'never-there']) await shelf.remove(name);
  expect(await shelf.read('best-2')).toEqual(BOO);
  expect(await shelf.read('nul')).toEqual(BOO);
  expect(await shelf.read('gone')).toBeNull();
});

test('a replay shelved by a closing page is on disk before it ends', () => {
  const { platform, shell, page } = connect();
  page.addEventListener('pagehide', () => void platform.shelf.write('last', BOO));
  page.dispatchEvent(new Event('pagehide'));
  expect(shell.shelf.read('last')).toEqual(BOO);
});

test.each(['', '/../../profile.json', 'Best', 'a\n', 'a'.repeat(101)])(
  '%j is no name for the shelf',
  async (name) => {
    const folder = scratchFolder();
    const { shelf } = connect({}, folder).platform;
    await expect(shelf.write(name, BOO)).rejects.toThrow('A shelf name');
    await expect(shelf.read(name)).rejects.toThrow('A shelf name');
    await expect(shelf.remove(name)).rejects.toThrow('A shelf name');
    expect(readdirSync(folder)).toEqual([]);
  },
);

test('a document name, text or copy of the wrong kind is refused and touches no file', async () => {
  const folder = scratchFolder();
  const { documents } = connect({}, folder).platform;
  for (const name of [
    undefined,
    'nul',
    '../profile',
    'own-a/../../b',
    'own-a.previous',
  ] as string[]) {
    await expect(documents.write(name, 'text')).rejects.toThrow('A document name');
    await expect(documents.remove(name)).rejects.toThrow('A document name');
    await expect(documents.setAside(name, 'current')).rejects.toThrow('A document name');
  }
  for (const text of [undefined, { score: 1 }, 'x'.repeat(MAX_CHARACTERS + 1)] as string[])
    await expect(documents.write('profile', text)).rejects.toThrow('Expected text');
  for (const copy of [undefined, 'constructor', '../profile.json'] as never[])
    await expect(documents.setAside('profile', copy)).rejects.toThrow('"current" or "previous"');
  expect(readdirSync(folder)).toEqual([]);
});

test('a file that is cut at the limit can be read whole, in pieces, until it is changed', async () => {
  const text = 'boo'.repeat(3_000_000);
  const path = join(scratchFolder({ 'all.HBACKUP': text }), 'all.HBACKUP');
  const { shell, platform } = connect();
  shell.files.add(fileArguments([path]));
  const { bytes, whole } = await new Promise<OpenedFile>(platform.onFileOpened);
  expect([bytes!.length, whole!.size]).toEqual([8 * 2 ** 20 + 1, text.length]);
  const pieces = await Promise.all([0, 1, 2].map((index) => whole!.read(index * PIECE_BYTES)));
  expect(Buffer.concat(pieces).toString() === text).toBe(true);
  utimesSync(path, 0, 0);
  await expect(whole!.read(0)).rejects.toThrow('gone or been changed');
});

test.each<[string, unknown[]]>([
  [CHANNEL.writeShelf, ['best', 'text']],
  [CHANNEL.writeShelf, ['best', new Uint8Array(MAX_BYTES + 1)]],
  [CHANNEL.saveFile, [7, BOO]],
  [CHANNEL.readPiece, ['length', 0]],
  [CHANNEL.readPiece, [0, -1]],
  [CHANNEL.addToFile, [1, BOO]],
  [CHANNEL.chooseFile, ['hmaze']],
  [CHANNEL.chooseFile, [['*']]],
  [CHANNEL.copyText, [null]],
])('%s refuses arguments of the wrong kind', async (channel, values) => {
  await expect(connect().ipc.invoke(channel, ...values)).rejects.toThrow('Expected');
});
