// The main process. This file and the preload alone import Electron; the rest is handed what it
// needs, and so can be tested without it.
import { join } from 'node:path';
import {
  app,
  BrowserWindow,
  clipboard,
  dialog,
  ipcMain,
  Menu,
  powerSaveBlocker,
  protocol,
} from 'electron';
import { languageFor } from '../renderer/text/languages';
import { answerPage } from './answer-page';
import { APP_ID } from './app-id';
import { APP_ORIGIN, APP_SCHEME, appProtocol } from './app-protocol';
import { CHANNEL, RESTARTED_QUERY } from './channels';
import { logCrash } from './crash-log';
import { crashLoopDetector } from './crash-loop';
import { displaySleepSwitch } from './display-sleep';
import { documentFiles } from './document-files';
import { fileArguments } from './file-arguments';
import { fileDialogs } from './file-dialogs';
import { lastFolder } from './last-folder';
import { lockDown } from './lockdown';
import { macMenu } from './mac-menu';
import { openedFiles } from './opened-files';
import { shelfFiles } from './shelf-files';
import { windowOptions } from './window-options';
import { WORDS, type Words } from './words';

const GAME_URL = `${APP_ORIGIN}/index.html`;

const files = openedFiles();
const paths = fileArguments(process.argv);

// A second instance sends its files as data, since Chromium reorders the command line it passes on.
if (app.requestSingleInstanceLock({ paths })) {
  lockDown(app);
  protocol.registerSchemesAsPrivileged([APP_SCHEME]);
  // As on the installer's shortcut, or a pinned game would get a second taskbar button.
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  // The default menu would offer Reload and take F11 from the game.
  Menu.setApplicationMenu(null);
  // Quitting properly lets the page save.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => app.quit());
  collectOpenedFiles();
  void app.whenReady().then(openGame);
} else {
  app.quit();
}

/** Before the app is ready, or macOS's report of the file that started it would be missed. */
function collectOpenedFiles(): void {
  files.add(paths);
  app.on('open-file', (event, path) => {
    event.preventDefault();
    files.add([path]);
  });
  app.on('second-instance', (_event, _argv, _folder, data) => {
    // The data may not arrive, and the window should come forward all the same.
    files.add((data as { paths: string[] } | null)?.paths ?? []);
  });
}

/** There is only ever this window. Electron quits when it closes. */
function openGame(): void {
  const words = WORDS[languageFor(app.getPreferredSystemLanguages())];
  if (process.platform === 'darwin')
    Menu.setApplicationMenu(Menu.buildFromTemplate(macMenu(words)));

  const dist = join(app.getAppPath(), 'dist');
  protocol.handle(APP_SCHEME.scheme, appProtocol(join(dist, 'renderer')));

  const window = new BrowserWindow(windowOptions(join(dist, 'electron')));
  connectPage(window, words);
  restartAfterCrashes(window, words);
  void window.loadURL(GAME_URL);
}

function connectPage(window: BrowserWindow, words: Words): void {
  const page = window.webContents;
  const userData = app.getPath('userData');
  const folder = lastFolder(join(userData, 'last-folder.txt'));
  const keepAwake = displaySleepSwitch(powerSaveBlocker);
  page.on('render-process-gone', () => keepAwake(false));

  answerPage(ipcMain, page, {
    documents: documentFiles(userData),
    shelf: shelfFiles(join(userData, 'shelf')),
    files,
    dialogs: fileDialogs(dialog, window, files, words, folder),
    clipboard,
    keepAwake,
    setFullScreen: (on) => window.setFullScreen(on),
    isFullScreen: () => window.isFullScreen(),
    quit: () => app.quit(),
  });

  // A window that closes in full screen can report leaving it after its page has gone.
  const reportFullScreen = (on: boolean) => {
    if (!page.isDestroyed()) page.send(CHANNEL.fullScreenChanged, on);
  };
  window.on('enter-full-screen', () => reportFullScreen(true));
  window.on('leave-full-screen', () => reportFullScreen(false));

  files.onAdded(() => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    page.send(CHANNEL.filesWaiting);
  });
}

function restartAfterCrashes(window: BrowserWindow, words: Words): void {
  const log = join(app.getPath('userData'), 'crashes.log');
  const isLooping = crashLoopDetector();

  function recover(): void {
    if (window.isDestroyed()) return;
    if (isLooping(performance.now())) {
      dialog.showErrorBox(words.keepsCrashing, `${words.crashLogIsAt}\n${log}`);
      app.exit(1);
    } else {
      void window.loadURL(GAME_URL + RESTARTED_QUERY);
    }
  }

  window.webContents.on('render-process-gone', (_event, details) => {
    logCrash(log, app.getVersion(), details);
    // Chromium is still taking the old page apart while it reports this.
    setImmediate(recover);
  });
}
