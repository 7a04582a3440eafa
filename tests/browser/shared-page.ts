/**
 * One page for all of a worker's tests. In a new one the game takes far more processor time to
 * start: there is a process to launch, and every script to fetch and compile. Playwright's own
 * `reuseContext` empties the caches, and saves nothing.
 */
import { BLANK_PAGE } from './cached-game';

export async function sharedPage(browser, baseURL) {
  const context = await browser.newContext({ baseURL });
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  const undoings = [];

  /** From now on each call of the method is undone when its test is over. */
  function track(owner, name, undo) {
    const method = owner[name].bind(owner);
    owner[name] = async (...values) => {
      const result = await method(...values);
      undoings.push(() => undo(result, ...values));
      return result;
    };
  }
  for (const owner of [context, page])
    for (const name of ['addInitScript', 'exposeFunction', 'route'])
      track(owner, name, (added) => added.dispose());
  track(context, 'newPage', (other) => other.close());
  track(context, 'newCDPSession', (session) => session.detach());
  track(context, 'grantPermissions', () => context.clearPermissions());
  track(page.keyboard, 'down', (_, key) => page.keyboard.up(key));
  track(page.mouse, 'down', (_, options) => page.mouse.up(options));

  Object.defineProperty(page, 'clock', {
    get() {
      throw new Error('Playwright’s clock would stay set for later tests. Use `today`.');
    },
  });

  /** Leaves the page as if it were new. */
  async function wipe() {
    page.removeAllListeners();
    // First, since the game saves as it goes. On the same site, so that the process is kept.
    await page.goto(BLANK_PAGE);
    for (const undo of undoings.splice(0).toReversed()) await undo();
    await page.mouse.move(-1, -1);
    await page.emulateMedia({
      colorScheme: 'light',
      contrast: 'no-preference',
      forcedColors: 'none',
      reducedMotion: 'no-preference',
    });
    await devTools.send('Storage.clearDataForOrigin', {
      origin: new URL(baseURL).origin,
      storageTypes: 'local_storage,indexeddb',
    });
  }

  return { page, wipe };
}
