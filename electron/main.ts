// The main process. This file and the preload alone import Electron; the rest is handed what it
// needs, and so can be tested without it.
import { join } from 'node:path';
import { app, BrowserWindow, ipcMain, Menu, powerSaveBlocker, protocol } from 'electron';
import { answerPage } from './answer-page';
import { APP_ORIGIN, APP_SCHEME, appProtocol } from './app-protocol';
import { CHANNEL } from './channels';
import { displaySleepSwitch } from './display-sleep';
import { lockDown } from './lockdown';
import { profileHandlers } from './profile-handlers';
import { windowOptions } from './window-options';

if (app.requestSingleInstanceLock()) {
  lockDown(app);
  protocol.registerSchemesAsPrivileged([APP_SCHEME]);
  // The default menu would offer Reload and take F11 from the game. A Mac needs one for Cmd+Q.
  Menu.setApplicationMenu(
    process.platform === 'darwin'
      ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }])
      : null,
  );
  // write-file-atomic listens for these while it writes, and would leave them fatal afterwards.
  // Quitting properly lets the page save.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => app.quit());
  void app.whenReady().then(openGame);
} else {
  app.quit();
}

/** There is only ever this window. Electron quits when it closes. */
async function openGame(): Promise<void> {
  const dist = join(app.getAppPath(), 'dist');
  protocol.handle(APP_SCHEME.scheme, appProtocol(join(dist, 'renderer')));

  const window = new BrowserWindow(windowOptions(join(dist, 'electron', 'preload.cjs')));
  const page = window.webContents;
  const keepAwake = displaySleepSwitch(powerSaveBlocker);

  answerPage(ipcMain, page, {
    profile: profileHandlers(app.getPath('userData')),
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
  page.on('render-process-gone', () => keepAwake(false));

  app.on('second-instance', () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  });

  await window.loadURL(`${APP_ORIGIN}/index.html`);
}
