/** What lies too far into a game for the tour, held to the same: axe, and French at the largest text. */
import { readFileSync } from 'node:fs';
import { gameCode } from './game-code';
import { expect, test } from './player';
import { clippedElements, seriousViolations } from './screen-faults';
import { stringsOf } from './strings';
import { win } from './winning';

const strings = stringsOf('fr');
const label = (key) => strings[key].replace(/{{.*/, '').replaceAll('\u00a0', ' ');

async function open(page, game, change?) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open((profile) => {
    Object.assign(profile.settings, { language: 'fr', textSize: 140 });
    change?.(profile);
  });
}

async function look(page, name) {
  expect.soft(await seriousViolations(page), name).toEqual([]);
  expect.soft(await page.evaluate(clippedElements), name).toEqual([]);
}

async function lookAtPlayAndHelp(page, game) {
  await game.until((s) => s.screen === 'scene' || s.screen === 'game');
  if ((await game.snapshot()).screen === 'scene') await game.keyboard.tap('back');
  await game.until((s) => s.screen === 'game' && s.phase === 'playing');
  await look(page, 'game');
  await page.locator('.pause-button').click();
  await game.expectScreen('paused');
  await look(page, 'paused');
  await game.click(label('help.title'));
  await game.expectScreen('help');
  const pager = game.top.getByRole('spinbutton');
  const pages = (await pager.count()) ? Number(/\/\s*(\d+)/.exec(await pager.textContent())[1]) : 1;
  for (let leaf = 1; leaf <= pages; leaf++) {
    await look(page, `help ${leaf}`);
    await game.keyboard.tap('right');
  }
}

for (const night of gameCode.nightsWithNews('arcade')) {
  test(`night ${night} of October, which has a new mechanic, and its help @long`, async ({
    page,
    game,
  }) => {
    await open(page, game, ({ progress }) => {
      progress.arcade = { lastNight: night, furthestNight: night };
    });
    await game.click(label('title.continue'));
    await lookAtPlayAndHelp(page, game);
  });
}

test('an hour, its help and its results @long', async ({ page, game }) => {
  test.slow();
  await open(page, game);
  await game.click(label('modes.title'), label('mode.witching'), label('witching.course.1'));
  await lookAtPlayAndHelp(page, game);
  await game.keyboard.tap('back');
  await game.click(label('pause.resume'));
  // Five minutes are drawn much sooner in a small window.
  const size = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 180 });
  await game.roamUntil((s) => s.score > 0);
  for (const minutes of [1, 2, 3, 4])
    await game.hurryUntil((s, tick) => s.tick > tick, gameCode.seconds(60 * minutes));
  await game.hurryUntil((s) => s.screen === 'victory');
  await page.setViewportSize(size);
  await game.beat();
  await look(page, 'results');
});

test('a night’s tally, in English @long', async ({ page, game }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await win(page, game, 'arcade', 1, ({ settings }) => (settings.textSize = 140));
  await game.expectScreen('tally');
  await look(page, 'tally');
});

test('a run of Endless that is won @long', async ({ page, game }) => {
  await open(page, game, ({ savedGames }) => {
    savedGames.endless = gameCode.savedRun({ hand: ['fangs'], ending: 'won', score: 888_880 });
  });
  await game.click(label('modes.title'), label('mode.endless'), label('endless.resume'));
  await game.expectScreen('countdown');
  await game.until((s) => s.screen === 'victory');
  await game.beat();
  await look(page, 'victory');
});

test('a backup that is restored @long', async ({ page, game }) => {
  await open(page, game);
  await game.drop('player.hbackup', readFileSync('tests/released/3/player.hbackup', 'utf8'));
  await game.expectScreen('confirm');
  await look(page, 'confirm');
  await game.beat();
  await game.top.locator('.actions button').first().click();
  await game.expectScreen('restored');
  await look(page, 'restored');
});
