/** The modes' pictures in the menus: a close look at one moment of each. */
import type { Page } from '@playwright/test';
import type { Point } from '../../renderer/maze/maze';
import type { ModeName } from '../../renderer/modes/registry';
import { showBestOfHour } from './hours';
import { showBotGame } from './staging';

/** The options for `simulate`, and the middle of the picture in a window of 1280×720. An hour finds its own. */
const POSTERS: Record<ModeName, [options: string, x: number, y: number] | [options: string]> = {
  arcade: ['--seed 10 --night 1 --player expert --ticks 152', 640, 575],
  witching: ['--seed 1 --player expert'],
  daily: ['--seed 20261031 --player expert'],
  endless: ['--seed 2 --player expert --ticks 24500', 990, 515],
  versus: ['--seed 3 --player regular --ticks 15597', 550, 520],
  rooftops: ['--seed 1 --night 4 --player expert --ticks 741', 430, 530],
  harvest: ['--seed 1 --player regular --ticks 12400', 548, 355],
  classic: ['--seed 1 --night 1 --player expert --ticks 2800', 685, 265],
};

const SIZE = { width: 320, height: 240 };

export async function takePoster(page: Page, mode: ModeName): Promise<void> {
  const { x, y } = await pose(page, mode);
  const clip = { x: x - SIZE.width / 2, y: y - SIZE.height / 2, ...SIZE };
  await page.screenshot({ path: `assets/posters/${mode}.jpg`, quality: 72, clip });
}

async function pose(page: Page, mode: ModeName): Promise<Point> {
  const poster = POSTERS[mode];
  const options = `--mode ${mode} ${poster[0]}`;
  if (poster.length === 1) return showBestOfHour(page, options);
  await showBotGame(page, options);
  return { x: poster[1], y: poster[2] };
}
