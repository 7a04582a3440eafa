import open, { apps, openApp } from 'open';

/** Shows `url` in a window with no tabs or address bar if it can, else in the default browser. */
export async function openBrowser(url: string): Promise<void> {
  if (!hasDisplay()) return;
  await openAppWindow(url)
    .catch(() => open(url))
    .catch(() => console.log('No browser could be started: open that address in one.'));
}

async function openAppWindow(url: string): Promise<void> {
  // Without `newInstance`, macOS drops the arguments when the browser is already running.
  await openApp([apps.chrome, apps.edge].flat(), {
    arguments: [`--app=${url}`],
    newInstance: true,
  });
}

function hasDisplay(): boolean {
  if (process.platform === 'darwin' || process.platform === 'win32') return true;
  return Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}
