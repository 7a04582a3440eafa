// A stand-in for the main process's `electron` module. Each part is checked against electron.d.ts,
// and keeps to its rules about what may be called when. It cannot show that Electron agrees.
import { EventEmitter, once } from 'node:events';
import { standInIpc } from './stand-in-ipc';
import { standInWindow, type StandInWindow } from './stand-in-window';

/** The computer that the app finds itself on. */
export interface Machine {
  appFolder: string;
  userData: string;
  languages?: string[];
  isAlreadyRunning?: boolean;
}

type Session = Electron.Session;
type ProtocolHandler = Parameters<Electron.Protocol['handle']>[1];

export function standInElectron(machine: Machine) {
  /** What the app has done to the machine. A test sets `pickedPath` to answer a dialog. */
  const system = {
    isReady: false,
    exitCode: undefined as number | undefined,
    sentToFirstInstance: undefined as unknown,
    taskbarId: undefined as string | undefined,
    switches: [] as string[],
    privilegedSchemes: [] as Electron.CustomScheme[],
    protocols: new Map<string, ProtocolHandler>(),
    windows: [] as StandInWindow[],
    menu: undefined as Electron.MenuItemConstructorOptions[] | null | undefined,
    isKeptAwake: false,
    clipboard: '',
    pickedPath: undefined as string | undefined,
    dialogs: [] as unknown[],
    askPermission: undefined as Parameters<Session['setPermissionRequestHandler']>[0] | undefined,
    checkPermission: undefined as Parameters<Session['setPermissionCheckHandler']>[0] | undefined,
  };
  const appEvents = new EventEmitter();
  const { ipcMain, ipcRendererOf } = standInIpc();

  function only(when: 'before' | 'after'): void {
    if (system.isReady !== (when === 'after')) throw new Error(`Only ${when} the app is ready`);
  }

  function exit(exitCode = 0): void {
    for (const { state } of system.windows) state.destroyed = true;
    system.exitCode = exitCode;
  }

  const commandLine = {
    appendSwitch(name) {
      only('before');
      system.switches.push(name);
    },
  } satisfies Partial<Electron.CommandLine>;

  const app = Object.assign(appEvents, { commandLine }, {
    requestSingleInstanceLock(data) {
      system.sentToFirstInstance = structuredClone(data);
      return !machine.isAlreadyRunning;
    },
    whenReady: async () => void (await once(appEvents, 'ready')),
    getAppPath: () => machine.appFolder,
    getPath: (name) => (name === 'userData' ? machine.userData : ''),
    getVersion: () => '1.2.3',
    getPreferredSystemLanguages: () => machine.languages ?? ['en-GB'],
    setAppUserModelId: (id) => void (system.taskbarId = id),
    quit: () => exit(),
    exit,
  } satisfies Partial<Electron.App>);

  const session = {
    setPermissionRequestHandler: (handler) => void (system.askPermission = handler),
    setPermissionCheckHandler: (handler) => void (system.checkPermission = handler),
    setSpellCheckerEnabled() {},
    setSpellCheckerLanguages() {},
  } satisfies Partial<Session>;

  const protocol = {
    registerSchemesAsPrivileged(schemes) {
      only('before');
      system.privilegedSchemes = schemes;
    },
    handle(scheme, handler) {
      only('after');
      system.protocols.set(scheme, handler);
    },
  } satisfies Partial<Electron.Protocol>;

  const dialog = {
    async showOpenDialog(_window, options?: Electron.OpenDialogOptions) {
      system.dialogs.push(options);
      const { pickedPath } = system;
      return { canceled: !pickedPath, filePaths: pickedPath ? [pickedPath] : [] };
    },
    async showSaveDialog(_window, options?: Electron.SaveDialogOptions) {
      system.dialogs.push(options);
      return { canceled: !system.pickedPath, filePath: system.pickedPath ?? '' };
    },
    showErrorBox: (title, content) => void system.dialogs.push({ title, content }),
  } satisfies Partial<Electron.Dialog>;

  const Menu = {
    buildFromTemplate: (items) => ({ items }) as Electron.Menu,
    setApplicationMenu: (menu) =>
      void (system.menu = menu && (menu.items as unknown as typeof system.menu)),
  } satisfies Partial<typeof Electron.Menu>;

  const clipboard = {
    readText: async () => system.clipboard,
    writeText: async (text) => void (system.clipboard = text),
  } satisfies Partial<Electron.Clipboard>;

  const powerSaveBlocker = {
    start: () => Number((system.isKeptAwake = true)),
    stop: () => !(system.isKeptAwake = false),
  } satisfies Partial<Electron.PowerSaveBlocker>;

  function BrowserWindow(options: Electron.BrowserWindowConstructorOptions): StandInWindow {
    only('after');
    const window = standInWindow(options);
    system.windows.push(window);
    app.emit('web-contents-created', {}, window.webContents);
    return window;
  }

  function becomeReady(): void {
    system.isReady = true;
    app.emit('ready');
    app.emit('session-created', session);
  }

  return {
    electron: { app, BrowserWindow, clipboard, dialog, ipcMain, Menu, powerSaveBlocker, protocol },
    system,
    becomeReady,
    ipcRendererOf,
  };
}
