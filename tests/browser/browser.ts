import { fileURLToPath } from 'node:url';
import { test as base } from '@playwright/test';
import { serveGame, type GameServer } from '../../cli/launcher/game-server';
import { findBrowser, HOW_TO_GET_A_BROWSER } from './find-browser';

export { expect } from '@playwright/test';

export const BUILT_GAME = fileURLToPath(new URL('../../dist/renderer', import.meta.url));
const launchOptions = findBrowser();

/** Playwright's `test`, where `page.goto('/')` opens the built game as the launcher serves it. */
export const test = base.extend<{ needsBrowser: void }, { gameServer: GameServer }>({
  launchOptions: [launchOptions ?? {}, { scope: 'worker' }],

  needsBrowser: [
    async ({ launchOptions: { executablePath } }, use, testInfo) => {
      testInfo.skip(!executablePath, HOW_TO_GET_A_BROWSER);
      await use();
    },
    { auto: true },
  ],

  gameServer: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use) => {
      const server = await serveGame(BUILT_GAME);
      await use(server);
      await server.close();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ gameServer }, use) => use(gameServer.url),
});
