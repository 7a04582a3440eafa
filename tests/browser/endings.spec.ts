/** Whole nights won in the browser, by typing what the bot pressed in the same game under Node. */
import { readdirSync, readFileSync } from 'node:fs';
import { createBot } from '../../renderer/bot/bot';
import { parseHmaze } from '../../renderer/formats/hmaze';
import { courseOf, rooftopsCourse } from '../../renderer/rules/nights/course';
import { advance, createGame } from '../../renderer/rules/nights/game';
import { seconds } from '../../renderer/rules/units';
import { HASTE } from './clock';
import { expect, test } from './player';

const KEYS = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];

/** The first seed on which the bot, with only the arrow keys, clears that night on Gentle. */
function winningGame(campaign, firstNight) {
  const folder = new URL(
    `../../assets/mazes/${campaign === 'arcade' ? 'classic' : campaign}/`,
    import.meta.url,
  );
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

/** Runs in the page: plays until the game stops, with a frame on each tick where the key changes. */
function typeGame({ keys, haste }) {
  let held = null;
  return window.clock.run(({ screen, tick }) => {
    if (screen !== 'game') return Number(screen === 'loading');
    const key = keys[tick] ?? null;
    if (key !== held) dispatchEvent(new KeyboardEvent('keyup', { code: held }));
    if (key !== held && key) dispatchEvent(new KeyboardEvent('keydown', { code: key }));
    held = key;
    let ticks = 1;
    while (ticks < haste && keys[tick + ticks] === key) ticks++;
    return ticks;
  }, 'the end of the night');
}

async function win(page, game, campaign, night) {
  const { seed, keys, score } = winningGame(campaign, night);
  await game.open((profile) => {
    profile.settings.difficulty = 'gentle';
    profile.heroes[0].build = 'heavy';
    profile.progress[campaign] = { lastNight: night, furthestNight: night };
  });
  await page.evaluate((chosen) => (window.rig.seed = chosen), seed);
  await game.keyboard.pick('Ways to play', campaign, `Night ${night},`);
  await page.evaluate(typeGame, { keys, haste: HASTE });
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
