import type { Page } from '@playwright/test';
import { showBestOfHour } from './hours';
import { click, showBotGame } from './staging';

/** By name in docs/images. */
export const SHOTS: Record<string, (page: Page) => Promise<void>> = {
  arcade: (page) => showBotGame(page, '--seed 10 --night 1 --player expert --ticks 3255'),
  keeper: (page) => showBotGame(page, '--seed 3 --night 12 --player expert --ticks 1100'),
  map: (page) => click(page, 'Ways to play', 'Arcade'),
  witching: async (page) =>
    void (await showBestOfHour(page, '--mode witching --seed 1 --player expert')),
  async title(page) {
    await page.locator('.attract:not([data-undrawn])').waitFor();
    // With the wait before every picture, that is the first ring.
    await page.waitForTimeout(1000);
  },
  endless: (page) => showBotGame(page, '--mode endless --seed 2 --player expert --ticks 24500'),
  versus: (page) => showBotGame(page, '--mode versus --seed 3 --player regular --ticks 15597'),
  rooftops: (page) =>
    showBotGame(page, '--mode rooftops --seed 1 --night 4 --player expert --ticks 741'),
  harvest: (page) => showBotGame(page, '--mode harvest --seed 1 --player regular --ticks 12388'),
  wardrobe: (page) => click(page, 'Wardrobe'),
  async lab(page) {
    await click(page, 'Ways to play', 'Rooftops', 'Route lab');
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
    await page.getByText('the pilots cleared').waitFor();
  },
  async wheel(page) {
    await click(page, 'Ways to play', 'Harvest', 'New night');
    await page.waitForTimeout(2000);
    await page.keyboard.press('Enter');
  },
};
