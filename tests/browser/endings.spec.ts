/** Whole nights won in the browser, by typing what the bot pressed in the same game under Node. */
import { seconds } from '../../renderer/rules/units';
import { hallowmaze, jsonLines } from '../cli/hallowmaze';
import { HASTE } from './clock';
import { gameCode } from './game-code';
import { expect, test } from './player';

const KEYS = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];

/** The first seed on which the bot, with only the arrow keys, clears that night on Gentle. */
function winningGame(mode, firstNight) {
  const { MODES, setupOf, startGame } = gameCode;
  const { engine, createBot, offer } = MODES[mode];
  const builds = Array(4).fill(offer.builds.at(-1));
  for (let seed = 1; seed <= 20; seed++) {
    const game = startGame(setupOf({ mode, difficulty: 'gentle', seed, firstNight, builds }));
    const bot = createBot(0);
    const keys = [];
    while (!['cleared', 'lost'].includes(game.phase) && game.tick < seconds(120)) {
      const { dir } = bot(game);
      keys.push(KEYS[dir] ?? null);
      engine.advance(game, [{ dir }]);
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
  await game.expectScreen('game');
  expect(await game.snapshot()).toMatchObject({ night: 14, score });
});

test('winning Classic leads on to its generated nights, in a replay that is vouched for', async ({
  page,
  game,
}) => {
  const score = await win(page, game, 'classic', 13);
  await game.keyboard.pick('Keep going');
  await game.expectScreen('game');
  expect(await game.snapshot()).toMatchObject({ night: 14, score });
  await game.pass(12);
  await game.reload();
  await game.click('Top ten', 'Recent games', 'Classic');
  const [download] = await Promise.all([page.waitForEvent('download'), game.click('Export')]);
  const [verdict] = jsonLines(hallowmaze('.', 'verify', await download.path(), '--json'));
  expect(verdict).toMatchObject({ ok: true, mode: 'classic', firstNight: 14, score });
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
