/** The modes' pictures on the title: a close look at one moment of each. */
import type { Page } from '@playwright/test';
import type { ModeName } from '../../renderer/modes/registry';
import { showBotGame } from './staging';

/** The options for `simulate`, and the middle of the picture in a window of 1280×720. */
const POSTERS: Record<ModeName, [options: string, x: number, y: number]> = {
  arcade: ['--seed 10 --night 1 --player expert --ticks 152', 640, 575],
  witching: ['--seed 1 --player expert --ticks 4554', 1000, 385],
  daily: ['--seed 20261031 --player expert --ticks 1043', 770, 175],
  endless: ['--seed 2 --player expert --ticks 24500', 990, 515],
  versus: ['--seed 3 --player regular --ticks 7310', 870, 450],
  rooftops: ['--seed 1 --night 4 --player expert --ticks 741', 430, 530],
  harvest: ['--seed 2 --player regular --ticks 17949', 555, 420],
  classic: ['--seed 1 --night 1 --player expert --ticks 2800', 685, 265],
};

const SIZE = { width: 320, height: 240 };

export async function takePoster(page: Page, mode: ModeName): Promise<void> {
  const [options, x, y] = POSTERS[mode];
  await showBotGame(page, `--mode ${mode} ${options}`);
  const clip = { x: x - SIZE.width / 2, y: y - SIZE.height / 2, ...SIZE };
  await page.screenshot({ path: `assets/posters/${mode}.jpg`, quality: 72, clip });
}
