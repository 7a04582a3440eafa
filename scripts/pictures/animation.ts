/** The README's opening: a first ring, and then a great one. */
import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import gifenc from 'gifenc';
import { hideTransport, watchBotGame } from './staging';

const GAME = '--seed 10 --night 1 --player expert --ticks 520';
const TICKS = { from: 50, to: 450 };
const FRAME_MS = 60;
const SIZE = { width: 704, height: 374 };
/** The palette's last place is for "as in the frame before". */
const UNCHANGED = 127;

/** Runs in the page: the maze over the night sky, as RGBA in base 64. */
function pixelsOfStage({ width, height }: typeof SIZE): string {
  const brush = new OffscreenCanvas(width, height).getContext('2d')!;
  Object.assign(brush, { fillStyle: '#120a2c', imageSmoothingQuality: 'high' });
  brush.fillRect(0, 0, width, height);
  // As it is shown, with any push or jolt.
  const canvas = document.querySelector<HTMLCanvasElement>('.stage canvas')!;
  const [box, stage] = [
    canvas.getBoundingClientRect(),
    canvas.parentElement!.getBoundingClientRect(),
  ];
  brush.scale(width / stage.width, height / stage.height);
  brush.drawImage(canvas, box.x - stage.x, box.y - stage.y, box.width, box.height);
  const { data } = brush.getImageData(0, 0, width, height);
  return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(''));
}

export async function takeAnimation(page: Page): Promise<void> {
  const tick = (): Promise<number> => page.evaluate(() => window.hallowmaze!.snapshot().tick!);
  await page.clock.install();
  await watchBotGame(page, GAME);
  await hideTransport(page);
  await page.locator('.stage canvas').waitFor();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  while ((await tick()) < TICKS.from) await page.clock.runFor(200);

  const frames: Uint8Array[] = [];
  while ((await tick()) < TICKS.to) {
    await page.clock.runFor(FRAME_MS);
    frames.push(new Uint8Array(Buffer.from(await page.evaluate(pixelsOfStage, SIZE), 'base64')));
  }

  const samples = Buffer.concat(frames.filter((_, i) => i % 16 === 0));
  const palette = gifenc.quantize(new Uint8Array(samples), UNCHANGED);
  const gif = gifenc.GIFEncoder();
  let before: Uint8Array | undefined;
  for (const frame of frames) {
    const colours = gifenc.applyPalette(frame, palette);
    const changes = colours.map((colour, at) => (colour === before?.[at] ? UNCHANGED : colour));
    gif.writeFrame(changes, SIZE.width, SIZE.height, {
      ...(!before && { palette: [...palette, [0, 0, 0]] }),
      delay: FRAME_MS,
      transparent: true,
      transparentIndex: UNCHANGED,
      // Each frame is left in place, under the next.
      dispose: 1,
    });
    before = colours;
  }
  gif.finish();
  writeFileSync('docs/images/opening.gif', gif.bytes());
}
