import { cp, mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';
import { sceneSaving } from '../../scripts/scene-saving';
import { expect, test as base } from './browser';

/** A dev server whose scenes are a scratch copy. */
const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  scratch: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'hallowmaze-scenes-'));
    await cp('assets/scenes', join(folder, 'scenes'), { recursive: true });
    await use(folder);
    await rm(folder, { recursive: true, force: true });
  },
  opening: ({ scratch }, use) => use(() => readFile(join(scratch, 'scenes/opening.json'), 'utf8')),
  baseURL: async ({ scratch }, use, testInfo) => {
    const server = await createServer({
      configFile: false,
      root: 'renderer',
      // Not in the scratch folder: Vite can still be writing here when that is removed.
      cacheDir: testInfo.outputPath('cache'),
      logLevel: 'error',
      optimizeDeps: { entries: 'scene-editor.html' },
      plugins: [sceneSaving(join(scratch, 'scenes'))],
      server: { host: '127.0.0.1', port: 0, watch: null },
    });
    await server.listen();
    await use(new URL(server.resolvedUrls.local[0]).origin);
    await server.close();
  },
});

test('a maintainer scrubs, adds, changes, drags and deletes cues, and saves @long', async ({
  page,
  opening,
}) => {
  const before = await opening();
  const button = (name) => page.getByRole('button', { name, exact: true });
  const save = async () => {
    await button('Save').click();
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  };
  await page.goto('/scene-editor.html?scene=ending');
  await page.getByLabel('Scene').selectOption('opening');
  await expect(page.locator('.preview')).toContainText('Nine hundred sweets');

  await page.getByLabel('Time').fill('7');
  await expect(page.locator('.preview')).toContainText('Why the ladder?');
  await button('+ emote').click();
  await page.getByRole('combobox', { name: 'who' }).selectOption('grim');
  await page.getByRole('combobox', { name: 'mark' }).selectOption('Zzz');
  await expect(page.locator('.preview')).toContainText('Zzz');

  await button('Zzz').hover();
  const { x, y, width, height } = await button('Zzz').boundingBox();
  await page.mouse.down();
  // The cue lasts a second, so this is two seconds later.
  await page.mouse.move(x + 2.5 * width, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await save();
  expect((await opening()).split('\n').filter((line) => !before.includes(line))).toEqual([
    '    { "at": 9, "do": "emote", "who": "grim", "mark": "Zzz", "seconds": 1 },',
  ]);

  await button('Delete cue').click();
  await save();
  expect(await opening()).toBe(before);

  await button('Play').click();
  await expect(page.locator('.preview')).toContainText('My dinner!');
});

test('a line too brief to read cannot be saved, and can be undone @long', async ({ page }) => {
  await page.goto('/scene-editor.html?scene=opening');
  await page.getByRole('button', { name: 'Nine hundred sweets' }).click();
  await page.getByRole('spinbutton', { name: 'seconds' }).fill('0.5');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('to be read');
  await expect(page.getByRole('button', { name: 'Save' })).toBeDisabled();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('alert')).toHaveText('');
});

test('the server refuses other origins, other paths and what is not a scene', async ({
  request,
  baseURL,
  opening,
  scratch,
}) => {
  const before = await opening();
  const scene = { ...JSON.parse(before), seconds: 30 };
  const put = async (name, data, headers = { origin: baseURL }) =>
    (await request.put(`/scene-files/${name}`, { data, headers })).status();

  expect(await put('opening', scene, { origin: 'http://elsewhere.test' })).toBe(403);
  expect(await put('opening', scene, {})).toBe(403);
  expect(await put('..%2Fescaped', scene)).toBe(404);
  expect(await put('sequel', scene)).toBe(404);
  expect(await put('opening', { ...scene, cast: {} })).toBe(400);
  expect(await put('opening', Buffer.from('{'))).toBe(400);
  expect(await put('opening', { ...scene, title: 'x'.repeat(200_000) })).toBe(413);
  expect(await opening()).toBe(before);
  expect(await readdir(scratch)).not.toContain('escaped.json');
  expect(await put('opening', scene)).toBe(200);
});
