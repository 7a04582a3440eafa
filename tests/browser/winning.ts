/** Whole nights won in the browser, by typing what the bot pressed in the same game under Node. */
import { FREEZE_TICKS } from '../../renderer/rules/tuning';
import { seconds } from '../../renderer/rules/units';
import { HASTE } from './clock';
import { gameCode } from './game-code';
import { expect } from './player';

const KEYS = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];

/** Plays the game on with only the arrow keys, and returns the one held on each tick. */
export function keysOfPilot(mode, game, pilot, isDone) {
  const keys = [];
  while (!isDone(game)) {
    const { dir } = pilot(game);
    keys.push(KEYS[dir] ?? null);
    gameCode.MODES[mode].engine.advance(game, [{ dir }]);
  }
  return keys;
}

/** The first seed on which the bot, with only the arrow keys, clears that night on Gentle; night 1, unhurt. */
function winningGame(mode, firstNight) {
  const { MODES, PILOTS, setupOf, startGame } = gameCode;
  const { engine, offer, story, campaign } = MODES[mode];
  // The bot does not know how to hurt a keeper.
  const isKeepers = mode === 'arcade' && campaign[firstNight - 1].id in story.afterNight;
  const builds = Array(4).fill(offer.builds.at(-1));
  for (let seed = 1; seed <= 20; seed++) {
    const game = startGame(setupOf({ mode, difficulty: 'gentle', seed, firstNight, builds }));
    let isHurt = false;
    const isDone = ({ phase, tick }) => {
      isHurt ||= phase === 'death';
      return ['cleared', 'lost'].includes(phase) || tick >= seconds(isKeepers ? 300 : 120);
    };
    const pilot = PILOTS[isKeepers ? 'expert' : 'bot']({ mode: MODES[mode], seed, seat: 0 });
    const keys = keysOfPilot(mode, game, pilot, isDone);
    if (game.phase !== 'cleared' || (firstNight === 1 && isHurt)) continue;
    // The last line of wisps is still being paid for.
    for (let ticks = 1; ticks < FREEZE_TICKS.cleared; ticks++) engine.advance(game, []);
    return { seed, keys, score: game.score };
  }
  throw new Error('The bot won on no seed.');
}

/** Runs in the page: plays until the game stops, with a frame on each tick where the key changes. */
function typeGame({ keys, haste, lastTick, held }) {
  return window.clock.run(({ screen, tick }) => {
    if (screen !== 'game' || tick >= lastTick) return Number(screen === 'loading');
    const key = keys[tick] ?? null;
    if (key !== held) dispatchEvent(new KeyboardEvent('keyup', { code: held }));
    if (key !== held && key) dispatchEvent(new KeyboardEvent('keydown', { code: key }));
    held = key;
    let ticks = 1;
    while (ticks < haste && keys[tick + ticks] === key) ticks++;
    return ticks;
  }, 'the end of the night');
}

export const typeKeys = (page, keys, lastTick = Infinity, held = null) =>
  page.evaluate(typeGame, { keys, haste: HASTE, lastTick, held });

/** In stretches, since the clock gives up on any one run that takes a minute. */
async function typeNight(page, game, keys) {
  let [tick, screen] = [0, 'game'];
  while (screen === 'game') {
    await typeKeys(page, keys, tick + seconds(15), keys[tick - 1] ?? null);
    ({ tick, screen } = await game.snapshot());
  }
}

/** Without a tick passing, since the keys that follow are by tick. */
async function skipAnyScene(page, game) {
  if (!['loading', 'scene'].includes((await game.snapshot()).screen)) return;
  await game.expectScreen('scene');
  await page.keyboard.press('Escape');
}

/** Returns the score. `change` edits the profile first. */
export async function win(page, game, campaign, night, change?) {
  const { seed, keys, score } = winningGame(campaign, night);
  await game.open((profile) => {
    profile.settings.difficulty = 'gentle';
    profile.heroes[0].build = 'heavy';
    profile.progress[campaign] = { lastNight: night, furthestNight: night };
    change?.(profile);
  });
  await page.evaluate((chosen) => (window.rig.seed = chosen), seed);
  await game.keyboard.pick('Ways to play', campaign, `Night ${night},`);
  await skipAnyScene(page, game);
  await typeNight(page, game, keys);
  expect((await game.snapshot()).score).toBe(score);
  return score;
}
