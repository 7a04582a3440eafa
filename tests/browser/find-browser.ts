import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

export const HOW_TO_GET_A_BROWSER =
  'No browser was found. Install Chrome, Edge or Chromium, or run `npx playwright install chromium`.';

/** Chromium heeds only the last `--disable-features`, so ours has to repeat Playwright's. */
const OFF_IN_PLAYWRIGHT = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'msEdgeUpdateLaunchServicesPreferredVersion',
  'msForceBrowserSignIn',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
];

/** Each window, even a headless one, loads these as pages: a second of processor time a test. */
const ADDRESS_BAR_POPUPS = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'];

/** With these, each page that is loaded in a tab gets a new frame and compositor, or a spare process. */
const FRESH_FRAMES = ['RenderDocument', 'SpareRendererForSitePerProcess'];

/** No GPU, as on the slowest machine that we support, and no traffic of the browser's own. */
const FLAGS = [
  '--disable-gpu',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  `--disable-features=${[...OFF_IN_PLAYWRIGHT, ...ADDRESS_BAR_POPUPS, ...FRESH_FRAMES]}`,
];

/** How to launch an installed Chrome, Edge or Chromium, else Playwright's download, if any. */
export function findBrowser(): LaunchOptions | undefined {
  const executablePath = [...usualPlaces(), chromium.executablePath()].find(existsSync);
  return executablePath ? { executablePath, args: FLAGS } : undefined;
}

function usualPlaces(): string[] {
  const { env } = process;
  switch (process.platform) {
    case 'win32':
      return within(
        [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA],
        [
          'Google/Chrome/Application/chrome.exe',
          'Microsoft/Edge/Application/msedge.exe',
          'Chromium/Application/chrome.exe',
        ],
      );
    case 'darwin':
      return within(
        ['/', env.HOME],
        ['Google Chrome', 'Microsoft Edge', 'Chromium'].map(
          (name) => `Applications/${name}.app/Contents/MacOS/${name}`,
        ),
      );
    default:
      return within(env.PATH?.split(delimiter) ?? [], [
        'google-chrome',
        'google-chrome-stable',
        'microsoft-edge',
        'chromium',
        'chromium-browser',
      ]);
  }
}

function within(folders: (string | undefined)[], files: string[]): string[] {
  return files.flatMap((file) => folders.flatMap((folder) => (folder ? join(folder, file) : [])));
}
