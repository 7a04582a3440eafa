// The main and preload bundles, as they are shipped, against a stand-in for Electron.
import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import configuration from '../../electron-builder';
import { MAX_FILE_BYTES } from '../../renderer/formats/text-file';
import type { Platform } from '../../renderer/platform/platform';
import { bundleForNode, NODE_BUNDLES } from '../../scripts/node-bundles.js';
import { scratchFolder } from '../shell/scratch-folder';
import { runBundle } from './run-bundle';
import { startShell, type RunningShell, type Start } from './start-shell';

const appFolder = mkdtempSync(join(tmpdir(), 'hallowmaze-app-'));
const BOO = new TextEncoder().encode('boo');

beforeAll(async () => {
  copyFileSync('package.json', join(appFolder, 'package.json'));
  for (const source of ['electron/main.ts', 'electron/preload.ts'] as const) {
    await bundleForNode(source, join(appFolder, 'dist', NODE_BUNDLES[source]));
  }
}, 60_000);

afterAll(() => rmSync(appFolder, { recursive: true }));

const start = (changes: Partial<Start> = {}) =>
  startShell({ appFolder, userData: scratchFolder(), ...changes });

/** Runs the window's preload as the sandbox would: with no module but Electron, and no Node. */
function loadPage({ window, ipcRendererOf }: RunningShell): {
  platform: Platform;
  page: EventTarget;
} {
  const page = Object.assign(new EventTarget(), { location: new URL(window.state.url) });
  const exposed: Record<string, Platform> = {};
  const contextBridge = {
    exposeInMainWorld: (name, api) => void (exposed[name] = api),
  } satisfies Partial<Electron.ContextBridge>;

  runBundle(window.options.webPreferences!.preload!, {
    require(name: string) {
      if (name !== 'electron') throw new Error(`A sandboxed preload cannot load ${name}`);
      return { contextBridge, ipcRenderer: ipcRendererOf(window) };
    },
    window: page,
    process: undefined,
    Buffer: undefined,
  });
  return { platform: exposed.hallowmazeShell!, page };
}

/** The name and size of each file that the page has heard of so far. */
function listenForFiles(platform: Platform): () => [string, number | null][] {
  const heard: [string, number | null][] = [];
  platform.onFileOpened(({ name, bytes }) => heard.push([name, bytes && bytes.length]));
  return () => heard;
}

describe('from start-up to quit', () => {
  test('one sandboxed window opens on the game, and asks to have its place remembered', async () => {
    const { system, window } = await start();
    expect(system.windows).toHaveLength(1);
    expect(system.privilegedSchemes).toMatchObject([{ scheme: 'app' }]);
    expect(window.state.url).toBe('app://hallowmaze/index.html');
    expect(window.options).toMatchObject({
      name: 'game',
      windowStatePersistence: true,
      webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false },
    });
  });

  test('permissions, navigation and new windows are refused', async () => {
    const { system, window } = await start();
    const grant = vi.fn();
    system.askPermission!({} as never, 'media', grant, {} as never);
    expect(grant).toHaveBeenCalledExactlyOnceWith(false);
    expect(system.checkPermission!(null, 'media', '', {} as never)).toBe(false);

    const navigation = new Event('will-frame-navigate', { cancelable: true });
    window.webContents.emit(navigation.type, navigation);
    expect(navigation.defaultPrevented).toBe(true);
    expect(window.state.openHandler!({} as never)).toEqual({ action: 'deny' });
  });

  test('what a closing page saves is there at the next start', async () => {
    const userData = scratchFolder();
    const first = await start({ userData });
    const { platform, page } = loadPage(first);
    page.dispatchEvent(new Event('beforeunload'));
    await platform.documents.write('profile', 'last score');
    await platform.shelf.write('last-game', BOO);
    platform.quit();
    await expect.poll(() => first.system.exitCode).toBe(0);

    const next = loadPage(await start({ userData })).platform;
    expect((await next.documents.readAll()).profile).toMatchObject({ current: 'last score' });
    expect(await next.shelf.read('last-game')).toEqual(BOO);
  });

  test('the page goes full screen, hears of it, and copies and pastes', async () => {
    const { platform } = loadPage(await start());
    const heard: boolean[] = [];
    platform.onFullScreen((on) => heard.push(on));
    platform.setFullScreen(true);
    await platform.copyText('Zoé 🎃');
    expect(await platform.pasteText()).toBe('Zoé 🎃');
    expect(heard).toEqual([false, true]);
  });

  test('a signal quits properly, and what arrives after that does no harm', async () => {
    const { app, signals, system, window } = await start();
    signals.emit('SIGTERM');
    window.emit('leave-full-screen');
    app.emit('second-instance', {}, [], '', null);
    expect(system.exitCode).toBe(0);
  });

  test('no other signal is caught, so that a fatal error ends the game', async () => {
    const listeners = () => process.eventNames().map((name) => [name, process.listenerCount(name)]);
    const before = listeners();
    const { signals } = await start();
    expect(listeners()).toEqual(before);
    expect(signals.eventNames()).toEqual(['SIGINT', 'SIGTERM']);
  });

  test('Windows has no menu, and knows the game by the same name as its installer does', async () => {
    const { system } = await start({ platform: 'win32' });
    expect(system.menu).toBeNull();
    expect(system.taskbarId).toBe(configuration.appId);
  });

  test.each([
    ['de-DE', 'Quit Hallowmaze', 'Paste'],
    ['fr-CA', 'Quitter Hallowmaze', 'Coller'],
  ])('a Mac set to %s has a menu with "%s" and "%s"', async (language, quit, paste) => {
    const { system } = await start({ platform: 'darwin', languages: [language] });
    const items = system.menu!.flatMap(({ submenu }) => submenu as unknown[]);
    expect(items).toContainEqual({ role: 'quit', label: quit });
    expect(items).toContainEqual({ role: 'paste', label: paste });
  });
});

describe('opening files', () => {
  test('files that started the game wait until its page listens', async () => {
    const folder = scratchFolder({ 'a.hmaze': 'a', 'fête b.HREPLAY': 'bb', 'c.hmaze': 'ccc' });
    const shell = await start({
      args: [
        '--log=x.json',
        appFolder,
        join(folder, 'a.hmaze'),
        pathToFileURL(join(folder, 'fête b.HREPLAY')).href,
      ],
      openedEarly: [join(folder, 'c.hmaze')],
    });
    // A page that dies before it listens takes none of them with it.
    loadPage(shell);
    await nextTurn();

    await expect.poll(listenForFiles(loadPage(shell).platform)).toEqual([
      ['a.hmaze', 1],
      ['fête b.HREPLAY', 2],
      ['c.hmaze', 3],
    ]);
  });

  test('a second start hands its file to the running game, which comes forward', async () => {
    const first = await start();
    const heard = listenForFiles(loadPage(first).platform);
    first.window.state.minimized = true;
    await nextTurn();

    const maze = join(scratchFolder({ 'porch.hmaze': 'boo' }), 'porch.hmaze');
    const second = await start({ isAlreadyRunning: true, args: [relative('.', maze)] });
    expect(second.system).toMatchObject({
      exitCode: 0,
      windows: [],
      sentToFirstInstance: { paths: [maze] },
    });
    first.app.emit('second-instance', {}, [], '', second.system.sentToFirstInstance);

    await expect.poll(heard).toEqual([['porch.hmaze', 3]]);
    expect(first.window.state).toMatchObject({ minimized: false, focused: true });
  });

  test('a huge file is cut short, and a folder or a missing file is marked unreadable', async () => {
    const folder = scratchFolder({ 'folder.hmaze/file': '' });
    writeFileSync(join(folder, 'huge.hmaze'), new Uint8Array(2 * MAX_FILE_BYTES));
    const args = ['huge', 'folder', 'missing'].map((name) => join(folder, `${name}.hmaze`));

    await expect
      .poll(listenForFiles(loadPage(await start({ args })).platform), { timeout: 30_000 })
      .toEqual([
        ['huge.hmaze', MAX_FILE_BYTES + 1],
        ['folder.hmaze', null],
        ['missing.hmaze', null],
      ]);
  });

  test('a file picked in the dialog arrives like any other', async () => {
    const shell = await start({ languages: ['fr'] });
    const { platform } = loadPage(shell);
    const heard = listenForFiles(platform);
    shell.system.pickedPath = join(scratchFolder({ 'porch.lay': 'boo' }), 'porch.lay');
    platform.chooseFile(['.hmaze', 'lay']);

    await expect.poll(heard).toEqual([['porch.lay', 3]]);
    expect(shell.system.dialogs).toMatchObject([
      { filters: [{ name: 'Fichiers Hallowmaze', extensions: ['hmaze', 'lay'] }] },
    ]);
  });

  test('a file dropped on the window arrives like any other', async () => {
    const { platform, page } = loadPage(await start());
    const dataTransfer = { types: ['Files'], files: [new File([BOO], 'porch.hmaze')] };
    page.dispatchEvent(Object.assign(new Event('drop'), { dataTransfer }));
    await expect.poll(listenForFiles(platform)).toEqual([['porch.hmaze', 3]]);
  });
});

describe('saving a file', () => {
  test('a plain name is suggested, and the file goes where the player says', async () => {
    const shell = await start();
    shell.system.pickedPath = join(scratchFolder(), 'mine.hmaze');
    expect(await loadPage(shell).platform.saveFile('../CON.hmaze', BOO)).toBe('saved');
    expect(shell.system.dialogs).toMatchObject([{ defaultPath: 'CON_.hmaze' }]);
    expect(readFileSync(shell.system.pickedPath, 'utf8')).toBe('boo');
  });

  test('one that comes in pieces is written whole, or not at all', async () => {
    const shell = await start();
    const { platform } = loadPage(shell);
    const save = (...pieces: (() => Uint8Array | Promise<never>)[]) =>
      platform.saveFile('all.hbackup', async () => pieces.shift()?.() ?? null);
    expect(await save(expect.unreachable)).toBe('cancelled');
    const folder = scratchFolder();
    shell.system.pickedPath = join(folder, 'all.hbackup');
    const boo = () => BOO;
    expect(await save(boo, boo)).toBe('saved');
    await expect(save(boo, () => Promise.reject(new Error('Cancelled.')))).rejects.toThrow();
    expect(readdirSync(folder)).toEqual(['all.hbackup']);
    expect(readFileSync(shell.system.pickedPath, 'utf8')).toBe('booboo');
  });

  test('the page can tell a cancelled dialog from a failed write', async () => {
    const shell = await start();
    const { platform } = loadPage(shell);
    expect(await platform.saveFile('porch.hmaze', BOO)).toBe('cancelled');
    shell.system.pickedPath = join(scratchFolder(), 'unplugged', 'porch.hmaze');
    await expect(platform.saveFile('porch.hmaze', BOO)).rejects.toThrow('ENOENT');
  });
});

describe('a dialog', () => {
  /** Where each kind opens, both being cancelled. */
  async function startingPlaces(shell: RunningShell): Promise<unknown[]> {
    const { platform } = loadPage(shell);
    Object.assign(shell.system, { pickedPath: undefined, dialogs: [] });
    platform.chooseFile(['.hmaze']);
    await platform.saveFile('porch.hmaze', BOO);
    return (shell.system.dialogs as Electron.OpenDialogOptions[]).map((it) => it.defaultPath);
  }

  test('opens where a file was last opened or saved, after a restart too', async () => {
    const userData = scratchFolder();
    const [opened, saved] = [scratchFolder({ 'a.lay': 'boo' }), scratchFolder()];
    const shell = await start({ userData });
    expect(await startingPlaces(shell)).toEqual([undefined, 'porch.hmaze']);

    const { platform } = loadPage(shell);
    const heard = listenForFiles(platform);
    shell.system.pickedPath = join(opened, 'a.lay');
    platform.chooseFile(['.lay']);
    await expect.poll(heard).toHaveLength(1);
    expect(await startingPlaces(shell)).toEqual([opened, join(opened, 'porch.hmaze')]);

    shell.system.pickedPath = join(saved, 'b.hmaze');
    await platform.saveFile('b.hmaze', BOO);
    const restarted = await start({ userData });
    expect(await startingPlaces(restarted)).toEqual([saved, join(saved, 'porch.hmaze')]);
  });

  test('does not open in a folder that has gone', async () => {
    const userData = scratchFolder({ 'last-folder.txt': join(scratchFolder(), 'unplugged') });
    expect(await startingPlaces(await start({ userData }))).toEqual([undefined, 'porch.hmaze']);
  });

  test('works where the folder cannot be noted', async () => {
    const shell = await start({ userData: scratchFolder({ 'last-folder.txt/is-a-folder': '' }) });
    shell.system.pickedPath = join(scratchFolder(), 'mine.hmaze');
    expect(await loadPage(shell).platform.saveFile('mine.hmaze', BOO)).toBe('saved');
  });
});

describe('a crashed page', () => {
  async function crash({ window }: RunningShell): Promise<void> {
    const details: Electron.RenderProcessGoneDetails = { reason: 'oom', exitCode: 5 };
    window.webContents.emit('render-process-gone', {}, details);
    await nextTurn();
  }

  test('is logged, lets the display sleep, and comes back knowing what happened', async () => {
    const userData = scratchFolder();
    const shell = await start({ userData });
    const { platform } = loadPage(shell);
    expect(platform.wasRestarted).toBe(false);
    platform.keepAwake(true);
    await expect.poll(() => shell.system.isKeptAwake).toBe(true);

    await crash(shell);
    expect(readFileSync(join(userData, 'crashes.log'), 'utf8')).toMatch(
      /1\.2\.3 .* oom, exit code 5\n$/,
    );
    expect(shell.system.isKeptAwake).toBe(false);
    expect(loadPage(shell).platform.wasRestarted).toBe(true);
  });

  test('comes back even if the log cannot be written', async () => {
    const shell = await start({ userData: scratchFolder({ 'crashes.log/is-a-folder': '' }) });
    await crash(shell);
    expect(loadPage(shell).platform.wasRestarted).toBe(true);
  });

  test('is given up on the third time in a row, with the whereabouts of the log', async () => {
    const userData = scratchFolder();
    const shell = await start({ userData });
    for (let crashes = 0; crashes < 3; crashes++) await crash(shell);
    expect(shell.system.exitCode).toBe(1);
    expect(shell.system.dialogs).toMatchObject([
      { content: expect.stringContaining(join(userData, 'crashes.log')) },
    ]);
  });
});
