/** Gets the game in a page to where a picture is to be taken. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { dropFile } from '../../tests/browser/drop-file';

export async function click(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) {
    await page.locator('.layer:not([inert])').getByRole('button', { name }).first().click();
    await page.waitForTimeout(400);
  }
}

/** The replay of a game that `simulate` plays with these options. */
export function recordBotGame(options: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'hallowmaze-'));
  const replay = join(folder, 'game.hreplay');
  const command = ['dist/cli/hallowmaze.js', 'simulate', '--record', replay];
  execFileSync(process.execPath, [...command, ...options.split(' ')]);
  const text = readFileSync(replay, 'utf8');
  rmSync(folder, { recursive: true });
  return text;
}

export async function watchBotGame(page: Page, options: string): Promise<void> {
  await dropFile(page, 'game.hreplay', recordBotGame(options));
  await page.getByRole('button', { name: 'Watch' }).click();
}

export function hideTransport(page: Page): Promise<void> {
  return page.locator('.watching').evaluate((screen: HTMLElement) => {
    screen.style.setProperty('--foot', '0px');
    screen.querySelector<HTMLElement>('.transport')!.style.visibility = 'hidden';
  });
}

/** The last moment of such a game. */
export async function showBotGame(page: Page, options: string): Promise<void> {
  await watchBotGame(page, options);
  const bar = (await page.getByRole('slider').boundingBox())!;
  await page.mouse.click(bar.x + bar.width - 8, bar.y + 5);
  await hideTransport(page);
  await page.waitForFunction(() => document.querySelector('.transport [aria-label=Play]'));
}
