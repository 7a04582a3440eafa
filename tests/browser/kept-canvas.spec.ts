import { watchBotGame } from '../../scripts/pictures/staging';
import { expect, test } from './player';

/** Runs in the page. Every so often it has the same frame drawn again from nothing, and compares the two. */
async function compareWithAfresh(lastTick) {
  /** In ticks: long enough for leftovers to gather. */
  const KEPT_FOR = 24;
  /** Of 255. A faint sprite that is drawn in parts comes out a level or two from one drawn whole. */
  const ROUNDING = 3;
  const canvas = document.querySelector('.stage canvas');
  const pixelsAfter = (ticks) => {
    // Not awaited, so that no drawing can be decoded between the two frames.
    void window.clock.step(ticks);
    return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
  };
  /** Of the channel at `i`, as much as shows. */
  const levelIn = (pixels, i) => (i % 4 === 3 ? pixels[i] : (pixels[i] * pixels[i | 3]) / 255);
  const [faults, pictures] = [[], new Set()];
  while (window.hallowmaze.snapshot().tick < lastTick) {
    for (let frames = 0; frames < KEPT_FOR / 2; frames++) await window.clock.step(2);
    const kept = pixelsAfter(1);
    canvas.toggleAttribute('data-afresh');
    canvas.getContext('2d').fillRect(0, 0, 1e5, 1e5);
    const afresh = pixelsAfter(0);
    canvas.toggleAttribute('data-afresh');

    let [differing, sum] = [0, 0];
    for (let i = 0; i < kept.length; i++) {
      if (kept[i] !== afresh[i] && Math.abs(levelIn(kept, i) - levelIn(afresh, i)) > ROUNDING)
        differing++;
      sum += kept[i];
    }
    pictures.add(sum);
    if (differing > 0) faults.push({ tick: window.hallowmaze.snapshot().tick, differing });
  }
  return { faults, pictures: pictures.size };
}

for (const [name, options, lastTick] of [
  ['rings, a theft and a save', '--night 1 --player regular', 1300],
  ['a dark night', '--night 7 --player regular', 500],
])
  test(`the kept canvas is what would be drawn afresh, through ${name}`, async ({ page, game }) => {
    await page.setViewportSize({ width: 800, height: 450 });
    await game.open();
    await watchBotGame(page, `--seed 1 ${options} --ticks ${lastTick + 60}`);
    await game.until((s) => s.screen === 'watching' && s.tick > 0);
    await page.locator('.stage canvas').waitFor();
    const { faults, pictures } = await page.evaluate(compareWithAfresh, lastTick);
    expect(faults).toEqual([]);
    expect(pictures).toBeGreaterThan(10);
  });
