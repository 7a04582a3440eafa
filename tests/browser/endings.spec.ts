/** Whole nights won in the browser, by typing what the bot pressed in the same game under Node. */
import { readdirSync, readFileSync } from 'node:fs';
import { createBot } from '../../renderer/bot/bot';
import { parseHmaze } from '../../renderer/formats/hmaze';
import { courseOf, rooftopsCourse } from '../../renderer/rules/nights/course';
import { advance, createGame } from '../../renderer/rules/nights/game';
import { seconds } from '../../renderer/rules/units';
import { expect, test } from './player';

const KEYS = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];

/** The first seed on which the bot, with only the arrow keys, clears that night on Gentle. */
function winningGame(campaign, firstNight) {
  const folder = new URL(`../../assets/mazes/${campaign}/`, import.meta.url);
  const mazes = readdirSync(folder)
    .sort()
    .map((name) => parseHmaze(readFileSync(new URL(name, folder), 'utf8')));
  const course = (campaign === 'arcade' ? courseOf : rooftopsCourse)(mazes, 'gentle');
  for (let seed = 1; seed <= 20; seed++) {
    const game = createGame({
      course,
      seed,
      firstNight,
      builds: [campaign === 'arcade' ? 'plain' : 'heavy'],
    });
    const bot = createBot(0);
    const keys = [];
    while (!['cleared', 'lost'].includes(game.phase) && game.tick < seconds(120)) {
      const { dir } = bot(game);
      keys.push(KEYS[dir] ?? null);
      advance(game, [{ dir }]);
    }
    if (game.phase === 'cleared') return { seed, keys, score: game.score };
  }
  throw new Error('The bot won on no seed.');
}

/** Runs in the page: while the game is on, frames come as fast as they can, one tick apart. */
function typeGame({ seed, keys }) {
  window.rig.seed = seed;
  const request = window.requestAnimationFrame;
  let [time, held] = [0, null];
  window.requestAnimationFrame = (callback) => {
    if (window.hallowmaze?.snapshot().screen !== 'game') return request(callback);
    return setTimeout(() => {
      const key = keys[window.hallowmaze.snapshot().tick] ?? null;
      if (key !== held) dispatchEvent(new KeyboardEvent('keyup', { code: held }));
      if (key !== held && key) dispatchEvent(new KeyboardEvent('keydown', { code: key }));
      held = key;
      callback((time += 1000 / 60));
    });
  };
}

async function win(page, game, campaign, night) {
  const { seed, keys, score } = winningGame(campaign, night);
  await game.open((profile) => {
    profile.settings.difficulty = 'gentle';
    profile.heroes[0].build = 'heavy';
    profile.progress[campaign] = { lastNight: night, furthestNight: night };
  });
  await page.evaluate(typeGame, { seed, keys });
  await game.keyboard.pick('Ways to play', campaign, `Night ${night},`);
  await game.until((s) => s.screen !== 'game' && s.screen !== 'loading');
  expect((await game.snapshot()).score).toBe(score);
  return score;
}

test('the thirteenth night wins Arcade, and endless nights follow with the score', async ({
  page,
  game,
}) => {
  const score = await win(page, game, 'arcade', 13);
  await expect(game.top).toContainText(/Victory!.*New in the wardrobe:.*Crown/);
  await game.keyboard.pick('Keep going');
  expect(await game.snapshot()).toMatchObject({ screen: 'game', night: 14, score });
});

test('an interlude comes between nights 2 and 3 of Rooftops', async ({ page, game }) => {
  await win(page, game, 'rooftops', 2);
  expect(await game.snapshot()).toMatchObject({ screen: 'scene', night: 3 });
  expect((await game.profile()).progress.rooftops.lastNight).toBe(3);
  await page.keyboard.press('Escape');
  await game.until((s) => s.screen === 'game' && s.phase === 'playing');
});

test('the ending comes before the victory', async ({ page, game }) => {
  await win(page, game, 'rooftops', 8);
  await game.expectScreen('scene');
  await page.keyboard.press('Escape');
  await game.expectScreen('victory');
});
