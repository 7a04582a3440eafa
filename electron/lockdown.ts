/** Takes away everything that a game of local files has no use for. Call before the app is ready. */
export function lockDown(app: Electron.App): void {
  // The window asks for the sandbox itself. `app.enableSandbox()` would also strip `--no-sandbox`,
  // without which an AppImage cannot start on a system that restricts user namespaces.

  // The content security policy binds the page. These bind Chromium itself: no search for a proxy,
  // and no host name resolves.
  app.commandLine.appendSwitch('no-proxy-server');
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');

  app.on('session-created', (session) => {
    // Gamepads and the keyboard's layout are not permissions; full screen and staying awake go
    // through the bridge.
    session.setPermissionRequestHandler((_page, _permission, grant) => grant(false));
    session.setPermissionCheckHandler(() => false);

    // A disabled spell checker still downloads a dictionary for each of its languages.
    session.setSpellCheckerEnabled(false);
    session.setSpellCheckerLanguages([]);
  });

  app.on('web-contents-created', (_event, page) => {
    page.on('will-frame-navigate', (navigation) => navigation.preventDefault());
    page.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}
