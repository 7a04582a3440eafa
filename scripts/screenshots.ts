/**
 * Takes the pictures in docs/images and assets/posters from the built game in Chromium, or only those
 * named. The play in them is a bot's.
 */
import { chromium, type Page } from '@playwright/test';
import { serveGame } from '../cli/launcher/game-server';
import { MODE_NAMES, MODES } from '../renderer/modes/registry';
import { formatDocument } from '../renderer/records/document-kind';
import { newProfile, PROFILE } from '../renderer/records/profile';
import { setReach } from '../renderer/records/reach';
import { findBrowser, HOW_TO_GET_A_BROWSER } from '../tests/browser/find-browser';
import { takeAnimation } from './pictures/animation';
import { SHOTS } from './pictures/docs';
import { takePoster } from './pictures/posters';

const profile = newProfile();
profile.learned = ['steer', 'sweets', 'pumpkin', 'bite', 'join'];
Object.assign(profile.heroes[0]!.look, {
  hair: 'pigtails',
  hat: 'witch',
  eyes: 'lashes',
  skin: 'bronze',
  hairColour: 'teal',
});

// Part of the way through October, so that the map has a lit town behind and a dark one ahead.
const NIGHT_REACHED = 18;
setReach(profile, { mode: 'arcade' }, { lastNight: NIGHT_REACHED, furthestNight: NIGHT_REACHED });
for (const { id } of MODES.arcade.campaign!.slice(0, NIGHT_REACHED - 1))
  profile.nights[`arcade/${id}/normal`] = { bests: {}, medals: ['unhurt'] };

const options = findBrowser();
if (!options) throw new Error(HOW_TO_GET_A_BROWSER);
const [server, browser] = [await serveGame('dist/renderer'), await chromium.launch(options)];
const asked = process.argv.slice(2);

async function take(
  name: string,
  scale: number,
  use: (page: Page) => Promise<unknown>,
): Promise<void> {
  if (asked.length > 0 && !asked.includes(name)) return;
  const viewport = { width: 1280, height: 720 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: scale });
  await page.addInitScript(
    (text) => localStorage.setItem('hallowmaze.profile', text),
    formatDocument(PROFILE, profile),
  );
  await page.goto(server.url);
  await page.waitForFunction(() => window.hallowmaze);
  await use(page);
  await page.close();
}

for (const mode of MODE_NAMES) await take(`${mode}-poster`, 2.5, (page) => takePoster(page, mode));
await take('opening', 1, takeAnimation);
for (const [name, setUp] of Object.entries(SHOTS)) {
  await take(name, 1, async (page) => {
    await setUp(page);
    await page.waitForTimeout(600);
    await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 86 });
  });
}
await browser.close();
await server.close();
