import { build } from 'vite';
import { expect, test } from './player';

test('the busiest moment is turned down and not clipped, and the music alone is left as it is @long', async ({
  browser,
}) => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: {
      write: false,
      lib: { entry: 'tests/browser/busiest-mix.ts', name: 'ears', formats: ['iife'] },
    },
  });
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  const mixes = await page.evaluate('ears.measureMixes()');
  await page.close();
  await test.info().attach('mixes', { body: JSON.stringify(mixes) });

  for (const { tune, music, busiest } of mixes) {
    expect(music.heard.loudnessDb, tune).toBeCloseTo(music.made.loudnessDb, 1);
    expect(busiest.made.peak, tune).toBeGreaterThan(1);
    // Under this the clipper bends a wave by less than one part in a hundred.
    expect(busiest.heard.peak, tune).toBeLessThan(0.82);
    expect(busiest.heard.loudnessDb, tune).toBeLessThan(-9);
    expect(busiest.heard.loudnessDb, tune).toBeGreaterThan(music.heard.loudnessDb + 6);
  }
});
