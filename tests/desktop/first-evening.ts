import { expect, type Page } from '@playwright/test';
import type { Snapshot } from '../../renderer/rules/snapshot';

const TICKS_EACH_WAY = 45;

/** One run of the game, from its start until `ended` resolves. */
export interface GameRun {
  page: Page;
  /** Called once the page has asked the shell to quit. */
  ended(): Promise<void>;
}

/**
 * What every build must let a new player do: change a setting, play, and find the setting kept.
 * All that the smoke test does in the page is here, where Chromium runs it under the same policy.
 */
export async function spendFirstEvening(start: () => Promise<GameRun>): Promise<void> {
  const first = await start();
  const music = await openMusicSetting(first.page);
  const original = await music.getAttribute('aria-valuenow');
  await music.press('ArrowLeft');
  const chosen = String(Number(original) - 1);
  await expect(music).toHaveAttribute('aria-valuenow', chosen);
  await playBriefly(first.page);
  await quit(first);

  const second = await start();
  await expect(await openMusicSetting(second.page)).toHaveAttribute('aria-valuenow', chosen);
  await quit(second);
}

function snapshot(page: Page): Promise<(Partial<Snapshot> & { screen: string }) | undefined> {
  return page.evaluate('window.hallowmaze?.snapshot()');
}

async function quit({ page, ended }: GameRun): Promise<void> {
  // Later, so that the page is still there to answer this call.
  await page.evaluate('void setTimeout(() => hallowmazeShell.quit(), 100)');
  await ended();
}

async function openMusicSetting(page: Page) {
  // Not `waitForFunction`, whose polling needs an `eval` that the policy refuses.
  await expect.poll(() => snapshot(page), { timeout: 60_000 }).toMatchObject({ screen: 'title' });
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Sound' }).click();
  return page.getByRole('spinbutton', { name: 'Music' });
}

async function playBriefly(page: Page): Promise<void> {
  for (const screen of ['settings', 'title']) {
    await page.keyboard.press('Escape');
    await expect.poll(() => snapshot(page)).toMatchObject({ screen });
  }
  await page.getByRole('button', { name: 'Play', exact: true }).press('Enter');
  await expect.poll(() => snapshot(page)).toMatchObject({ screen: 'game', phase: 'playing' });

  for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown']) {
    const { tick } = (await snapshot(page))!;
    await page.keyboard.down(key);
    await expect
      .poll(async () => (await snapshot(page))!.tick)
      .toBeGreaterThan(tick! + TICKS_EACH_WAY);
    await page.keyboard.up(key);
  }
  expect((await snapshot(page))!.score).toBeGreaterThan(0);
  await expect(page.locator('canvas').first()).toBeVisible();
}
