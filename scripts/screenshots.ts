/** Takes the pictures in docs/images by playing the built game in Chromium. */
import { chromium, type Page } from '@playwright/test';
import { serveGame } from '../cli/launcher/game-server';
import { formatProfile, newProfile } from '../renderer/formats/profile';
import { findBrowser, HOW_TO_GET_A_BROWSER } from '../tests/browser/find-browser';

const profile = newProfile();
profile.learned = ['steer', 'sweets', 'pumpkin', 'bite', 'join'];
profile.settings.captions = false;

async function steer(page: Page, ...legs: [key: string, ms: number][]): Promise<void> {
  await page.waitForFunction(() => window.hallowmaze!.snapshot().phase === 'playing');
  for (const [key, ms] of legs) await page.keyboard.press(`Arrow${key}`, { delay: ms });
}

const SHOTS: Record<string, (page: Page) => Promise<void>> = {
  title: (page) => page.waitForTimeout(1000),
  async arcade(page) {
    await page.keyboard.press('Enter');
    await steer(page, ['Left', 1300], ['Up', 1400], ['Right', 1900], ['Right', 500]);
  },
};

const options = findBrowser();
if (!options) throw new Error(HOW_TO_GET_A_BROWSER);
const [server, browser] = [await serveGame('dist/renderer'), await chromium.launch(options)];
const asked = process.argv.slice(2);
for (const [name, setUp] of Object.entries(SHOTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(
    (text) => localStorage.setItem('hallowmaze.profile', text),
    formatProfile(profile),
  );
  await page.goto(server.url);
  await page.waitForFunction(() => window.hallowmaze);
  await setUp(page);
  await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 88 });
  await page.close();
}
await browser.close();
await server.close();
