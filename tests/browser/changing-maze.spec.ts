import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { serveGame } from '../../cli/launcher/game-server';
import { expect, test } from './browser';

test('a change of tiles repaints only its chunks, and keeps textures and effects @long', async ({
  page,
}, testInfo) => {
  const outDir = testInfo.outputPath('site');
  const input = resolve('tests/browser/changing-maze.ts');
  await build({
    logLevel: 'error',
    build: { outDir, rolldownOptions: { input, output: { entryFileNames: '[name].js' } } },
  });
  writeFileSync(
    join(outDir, 'index.html'),
    '<script type="module" src="changing-maze.js"></script>',
  );
  const server = await serveGame(outDir);
  await page.goto(server.url);

  // A wall in the top left corridor. High contrast has no props, which a change leaves in place.
  for (const highContrast of [false, true]) {
    const bench = await page.evaluateHandle((plain) => window.openBench(plain), highContrast);
    const report = await bench.evaluate(({ change }) => change([[31 + 3, '#']]));
    expect(report).toMatchObject({ repainted: 1, keepsTextures: true, keepsEffects: true });
    expect(report.chunks).toBeGreaterThan(10);
    if (highContrast) expect(await bench.evaluate(({ looksAsIfNew }) => looksAsIfNew())).toBe(true);
  }
  await server.close();
});
