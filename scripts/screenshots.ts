/** Takes the pictures in docs/images from the built game in Chromium. The play in them is a bot's. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { serveGame } from '../cli/launcher/game-server';
import { formatDocument } from '../renderer/records/document-kind';
import { newProfile, PROFILE } from '../renderer/records/profile';
import { findBrowser, HOW_TO_GET_A_BROWSER } from '../tests/browser/find-browser';
import { dropFile } from '../tests/browser/drop-file';

const profile = newProfile();
profile.learned = ['steer', 'sweets', 'pumpkin', 'bite', 'join'];
Object.assign(profile.heroes[0]!.look, {
  hair: 'pigtails',
  hat: 'witch',
  eyes: 'lashes',
  skin: 'bronze',
  hairColour: 'teal',
});

async function click(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) {
    await page.locator('.layer:not([inert])').getByRole('button', { name }).first().click();
    await page.waitForTimeout(400);
  }
}

/** The last moment of a game that the bot plays with these options. */
async function showBotGame(page: Page, options: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'hallowmaze-'));
  const replay = join(folder, 'game.hreplay');
  execFileSync(process.execPath, [
    'dist/cli/hallowmaze.js',
    'simulate',
    '--record',
    replay,
    ...options.split(' '),
  ]);
  await dropFile(page, 'game.hreplay', readFileSync(replay, 'utf8'));
  rmSync(folder, { recursive: true });

  await page.getByRole('button', { name: 'Watch' }).click();
  const bar = (await page.getByRole('slider').boundingBox())!;
  await page.mouse.click(bar.x + bar.width - 8, bar.y + 5);
  await page.locator('.watching').evaluate((screen: HTMLElement) => {
    screen.style.setProperty('--foot', '0px');
    screen.querySelector<HTMLElement>('.transport')!.style.visibility = 'hidden';
  });
  await page.waitForFunction(() => document.querySelector('.transport [aria-label=Play]'));
}

const SHOTS: Record<string, (page: Page) => Promise<void>> = {
  arcade: (page) => showBotGame(page, '--seed 2 --night 6 --player expert --ticks 1499'),
  endless: (page) => showBotGame(page, '--mode endless --seed 2 --ticks 26170'),
  versus: (page) => showBotGame(page, '--mode versus --seed 3 --player regular --ticks 7310'),
  rooftops: (page) =>
    showBotGame(page, '--mode rooftops --seed 1 --night 4 --player expert --ticks 741'),
  harvest: (page) => showBotGame(page, '--mode harvest --seed 2 --player regular --ticks 17949'),
  wardrobe: (page) => click(page, 'Wardrobe'),
  async lab(page) {
    await click(page, 'Route lab');
    await page.getByText('Cost:').waitFor();
  },
  async scene(page) {
    await click(page, 'Ways to play', 'Rooftops', 'Night 1');
    await page.waitForTimeout(7000);
  },
  async editor(page) {
    await click(page, 'Workshop', 'Generate', 'Seed');
    await page.getByRole('textbox').fill('13');
    await click(page, 'Done', 'Edit');
    await page.getByText('the bot was caught').waitFor();
  },
  async wheel(page) {
    await click(page, 'Ways to play', 'Harvest', 'New night');
    await page.waitForTimeout(2000);
    await page.keyboard.press('Enter');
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
    formatDocument(PROFILE, profile),
  );
  await page.goto(server.url);
  await page.waitForFunction(() => window.hallowmaze);
  await setUp(page);
  await page.waitForTimeout(600);
  await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 86 });
  await page.close();
}
await browser.close();
await server.close();
