/** The game in a browser, with the shell's real storage handlers and real files behind it. */
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { profileHandlers } from '../../electron/profile-handlers';
import { expect, gameOn, test as base } from './player';

const test = base.extend({
  folder: async ({ page }, use, testInfo) => {
    const folder = testInfo.outputPath('user-data');
    mkdirSync(folder, { recursive: true });
    const handlers = profileHandlers(folder);
    await page.exposeFunction('storage', (name, argument) => handlers[name](argument));
    await page.addInitScript(() => {
      const ignore = () => {};
      const ask = (name) => (argument) => window.storage(name, argument);
      window.awake = [];
      window.hallowmazeShell = {
        profile: {
          read: ask('read'),
          write: ask('write'),
          setAside: ask('setAside'),
          onChangedElsewhere: ignore,
        },
        shelf: { write: async () => {}, remove: async () => {} },
        keepAwake: (awake) => window.awake.push(awake),
        onFullScreen: ignore,
        onFileOpened: ignore,
      };
    });
    await use(folder);
  },
});

const saved = (folder) => JSON.parse(readFileSync(join(folder, 'profile.json'), 'utf8'));

async function turnMusicDown(game, steps) {
  await game.keyboard.pick('Settings', 'Sound');
  for (let i = 0; i < steps; i++) await game.keyboard.tap('left');
}

test('a setting is written to the file and survives a restart', async ({ game, folder }) => {
  await game.open();
  await turnMusicDown(game, 2);
  await expect.poll(() => saved(folder).settings.musicVolume).toBe(50);
  await game.reload();
  await turnMusicDown(game, 0);
  await expect(game.item('Music')).toContainText('50%');
});

test('a damaged file is set aside and the previous copy restored', async ({
  page,
  game,
  folder,
}) => {
  await game.open();
  await turnMusicDown(game, 2);
  await expect.poll(() => saved(folder).settings.musicVolume).toBe(50);
  writeFileSync(join(folder, 'profile.json'), '{"format":"hallowm');
  await game.reload();
  await expect(page.getByRole('alert')).toContainText('the previous copy has been restored');
  await expect.poll(() => saved(folder).settings.musicVolume).toBe(60);
  expect(readFileSync(join(folder, 'profile.damaged-1.json'), 'utf8')).toBe('{"format":"hallowm');
});

test('a newer profile is left untouched', async ({ page, game, folder }) => {
  const newer = { format: 'hallowmaze/profile', version: 99 };
  writeFileSync(join(folder, 'profile.json'), JSON.stringify(newer));
  await game.open();
  await expect(page.getByRole('alert')).toContainText('from a newer Hallowmaze');
  await turnMusicDown(game, 1);
  await game.reload();
  expect(saved(folder)).toEqual(newer);
});

test('a failed write is shown, and play goes on', async ({ page, game, folder }) => {
  await game.open();
  rmSync(folder, { recursive: true });
  writeFileSync(folder, 'a file where the folder should be');
  await page.keyboard.press('Enter');
  await page.keyboard.down('ArrowLeft');
  await game.untilText(page.getByRole('alert'), 'could not be saved');
  const { tick } = await game.snapshot();
  await game.until((s, before) => s.tick > before + 30, tick);
});

test('closing in the middle of a game keeps the score, marked if slowed', async ({
  page,
  game,
  folder,
}) => {
  await game.open();
  await game.keyboard.pick('Settings', 'Accessibility');
  await game.keyboard.tap('left');
  await game.reload();
  await page.keyboard.press('Enter');
  await page.keyboard.down('ArrowLeft');
  await game.until((s) => s.heroes[0].x === 60);
  const { score } = await game.snapshot();
  await game.reload();
  expect(saved(folder).scores['arcade/normal']).toMatchObject([{ score, speed: 90 }]);
  await game.click('Top ten');
  await expect(game.top.getByRole('listitem')).toContainText('speed 90%');
});

test('the display is kept awake in play, and only then', async ({ page, game, folder }) => {
  await game.open();
  expect(readdirSync(folder)).toEqual([]);
  expect(await page.evaluate(() => window.awake)).toEqual([]);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  expect(await page.evaluate(() => window.awake)).toEqual([true, false]);
});

base('two browser windows do not undo each other’s changes', async ({ context, game }) => {
  await game.open();
  const other = gameOn(await context.newPage());
  await other.open();
  await turnMusicDown(other, 1);
  await turnMusicDown(game, 0);
  await expect(game.item('Music')).toContainText('60%');
  await game.keyboard.pick('Captions');
  // Storage reaches the other window's process a moment later.
  await expect
    .poll(async () => (await other.profile()).settings)
    .toMatchObject({ musicVolume: 60, captions: false });
});
