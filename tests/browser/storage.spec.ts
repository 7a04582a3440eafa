/** The game in a browser, with the shell's real storage handlers and real files behind it. */
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { documentFiles } from '../../electron/document-files';
import { PAD_LAYOUTS } from '../support/pads';
import { expect, gameOn, test as base } from './player';

const test = base.extend({
  folder: async ({ page }, use, testInfo) => {
    const folder = testInfo.outputPath('user-data');
    mkdirSync(folder, { recursive: true });
    const handlers = documentFiles(folder);
    await page.exposeFunction('storage', (name, ...values) => handlers[name](...values));
    await page.addInitScript(() => {
      const ignore = () => {};
      const ask =
        (name) =>
        (...values) =>
          window.storage(name, ...values);
      window.awake = [];
      window.hallowmazeShell = {
        documents: {
          readAll: ask('readAll'),
          remove: ask('remove'),
          write: ask('write'),
          setAside: ask('setAside'),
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

const saved = (folder, file = 'profile.json') =>
  JSON.parse(readFileSync(join(folder, file), 'utf8'));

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
  await game.roamUntil((s) => s.score > 0);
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
  await game.roamUntil((s) => s.score > 0);
  const { score } = await game.snapshot();
  await game.reload();
  expect(saved(folder, 'saves/scores-arcade-rules-2-normal.json').entries).toMatchObject([
    { score, speed: 90 },
  ]);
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
    .toMatchObject({ musicVolume: 60, captions: true });
});

const mark = (page) => page.locator('.unsaved-mark');
const makeRoom = (page) => page.evaluate(() => localStorage.removeItem('filler'));
const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {}
    }
  });

async function scoreAndPause(page, game) {
  await game.roamUntil((s) => s.score >= 20);
  await page.keyboard.press('Escape');
}

base(
  'with storage full the editor does not say “Saved”, and closing tries again',
  async ({ page, game }) => {
    await game.open();
    await fillStorage(page);
    await game.click('Workshop', 'New maze', /^Save$/);
    await expect(game.top.locator('header')).toContainText('Not saved');
    await page.evaluate(() => window.clock.skip(60_000));
    await expect(page.getByRole('alert')).toBeEmpty();
    await expect(mark(page)).toBeVisible();
    await makeRoom(page);
    await game.reload();
    expect((await game.profile()).mazes).toHaveLength(1);
  },
);

base('a pad can pick the “Not saved” mark, and comes back to it', async ({ page, game }) => {
  await game.open();
  await fillStorage(page);
  const pad = await game.plugIn(PAD_LAYOUTS[0]);
  await pad.pick('Wardrobe', 'Surprise me', mark(page));
  await expect(game.item('Back up')).toBeFocused();
  await pad.tap('back');
  await expect(mark(page)).toBeFocused();
});

base(
  'a night that could not be saved is saved by itself once there is room @long',
  async ({ page, game }) => {
    await game.open();
    await fillStorage(page);
    await game.click('Ways to play', 'Harvest', 'New night');
    await game.until((s) => s.tick > 5);
    await page.keyboard.press('Escape');
    await game.click('Quit this game');
    await expect(game.top).toContainText('This game could not be saved');
    await makeRoom(page);
    await expect(game.top).toContainText('It is saved');
    await expect(mark(page)).toBeHidden();
    expect((await game.profile()).savedGames).toHaveProperty('harvest');
  },
);

base(
  'a score that could not be saved is exported from the mark, and restored by pad',
  async ({ page, game }) => {
    await game.open();
    await fillStorage(page);
    await game.click(/^Play/);
    await scoreAndPause(page, game);
    await game.click('Quit this game');
    await expect(game.top).toContainText('This score could not be saved');
    await mark(page).click();
    const [download] = await Promise.all([page.waitForEvent('download'), game.click('Back up')]);
    expect(download.suggestedFilename()).toMatch(/\.hbackup$/);
    await expect(game.top).toContainText('It holds your progress');
    await game.reload();
    expect((await game.profile()).scores).toEqual({});

    await makeRoom(page);
    await game.drop('all.hbackup', readFileSync(await download.path(), 'utf8'));
    await game.expectScreen('confirm');
    const pad = await game.plugIn(PAD_LAYOUTS[0]);
    await pad.pick('Restore');
    await expect(game.top).toContainText(/Scores1.*Everything is saved/);
    await game.reload();
    await game.click('Top ten', 'Someone spooky');
    await game.expectScreen('replay');
  },
);

base(
  'a quit game is nameless unless it is signed, and can be renamed, by pad',
  async ({ page, game }) => {
    await game.open((profile) => (profile.names = ['Alice', 'Bob']));
    const names = async () =>
      (await game.profile()).scores['arcade-rules-2/normal'].map(({ name }) => name);
    await game.click(/^Play/);
    await scoreAndPause(page, game);
    await game.click('Quit this game');
    await expect(game.top).toContainText('Your score so far is kept');
    expect(await names()).toEqual(['']);
    await game.keyboard.pick('Enter your name', 'Bob', 'Quit this game');
    expect(await names()).toEqual(['Bob']);
    const pad = await game.plugIn(PAD_LAYOUTS[0]);
    await pad.pick('Top ten', 'Rename', 'Bob', 'Alice');
    expect(await names()).toEqual(['Alice']);
  },
);

base('Harvest’s top ten gives dates, not nights', async ({ game }) => {
  await game.open(({ scores, heroes: [{ look }] }) => {
    const entry = { id: 'a', name: '', look, score: 10, night: 1, players: 1, speed: 100 };
    scores['harvest-rules-3/normal'] = [{ ...entry, date: '2026-10-31' }];
  });
  await game.click('Top ten');
  while ((await game.item('Mode').getAttribute('aria-valuetext')) !== 'Harvest')
    await game.keyboard.tap('right');
  await expect(game.top.getByRole('listitem').locator('small')).toHaveText('Oct 31, 2026');
});

base('a Daily screen left open turns over at midnight', async ({ page, game }) => {
  await game.open();
  const setClock = (time) => page.evaluate((local) => window.clock.setDate(local), time);
  await setClock('2026-10-30T23:59');
  await game.click('Ways to play', 'Daily');
  await expect(game.top).toContainText('October 30');
  await setClock('2026-10-31T00:01');
  await expect(game.top).toContainText('October 31');
  await game.click(/^Play/);
  await scoreAndPause(page, game);
  expect(Object.keys((await game.profile()).scores)).toEqual(['daily-rules-3-2026-10-31/normal']);
});

base(
  'a browser is asked to keep its storage once there is a score, but not in play',
  async ({ page, game }) => {
    await page.addInitScript(() => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked < 0;
    });
    const asked = () => page.evaluate(() => window.asked);
    await game.open();
    await game.click(/^Play/);
    await game.roamUntil((s) => s.score > 0);
    await game.hurryUntil((s, tick) => s.tick > tick + 310, (await game.snapshot()).tick);
    expect([Object.keys((await game.profile()).scores).length, await asked()]).toEqual([1, 0]);
    await page.keyboard.press('Escape');
    await expect.poll(asked).toBe(1);
    await game.reload();
    expect(await asked()).toBe(1);
  },
);

base(
  'a backup is restored whatever its name or size, and one that is cut says so',
  async ({ page, game }) => {
    const backup = readFileSync('tests/released/3/player.hbackup', 'utf8');
    await game.open();
    await game.drop('all.hbackup', backup.slice(0, 200));
    await expect(game.top).toContainText('The file is cut short');
    await game.click('Back');
    await game.drop('all.hbackup', backup.slice(0, -200));
    await expect(game.top).toContainText('The backup is cut short');
    await game.click('Restore');
    await expect(game.top).toContainText('this may not be everything');
    await game.click('Back');
    await game.drop('all.txt', backup.replace('"replays"', `${' '.repeat(9e6)}"replays"`));
    await expect(game.top).toContainText('Restore this backup?');
    await game.click('Restore');
    await expect(game.top).toContainText(/Scores0.*Replays1/);

    await game.click('Back', 'Settings', 'Saves');
    for (const [file, said] of [
      ['tests/released/3/pack.hpack', 'This is a pack of mazes, not a backup'],
      ['LICENSE', 'This is not a Hallowmaze backup'],
    ]) {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        game.click('Restore'),
      ]);
      await chooser.setFiles(file);
      await expect(game.top).toContainText(said);
      await game.click('Back');
    }
  },
);

base('a name is typed, pasted and erased in whole characters', async ({ page, context, game }) => {
  await game.open();
  await game.click(/^Play/);
  await scoreAndPause(page, game);
  await game.click('Quit this game', 'Enter your name');
  const field = game.top.getByRole('textbox');
  await field.fill('Les Addams 👩‍👩‍👧');
  await expect(field).toHaveValue('Les Addams ');
  await page.keyboard.press('Home');
  await page.keyboard.insertText('🎃🎃');
  await expect(field).toHaveValue('🎃Les Addams ');

  const session = await context.newCDPSession(page);
  await session.send('Input.imeSetComposition', {
    text: 'obake',
    selectionStart: 5,
    selectionEnd: 5,
  });
  await session.send('Input.insertText', { text: 'お化け' });
  await expect(field).toHaveValue('🎃おLes Addams ');

  await field.fill('Zoé👩‍👩‍👧');
  await game.click('Erase');
  await expect(field).toHaveValue('Zoé');
});
