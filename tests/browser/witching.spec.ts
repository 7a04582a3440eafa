import { readFileSync } from 'node:fs';
import { seconds } from '../../renderer/rules/units';
import { gameCode } from './game-code';
import { expect, test } from './player';
import { shareDiffering, shot } from './screenshots';
import { keysOfPilot, typeKeys } from './winning';

const MODE = gameCode.MODES.witching;
const SHOWY = /ring|quarter|save|bitten|stolen|caught|dash|tempo/;
const has = ({ events }, type) => events.some((it) => it.type === type);

/** Begins the first course, and has a pilot's keys ready up to the first moment that `isDone`. */
async function begin(game, pilotName, isDone, change?) {
  const played = gameCode.startGame(gameCode.setupOf({ mode: 'witching' }));
  const pilot = gameCode.PILOTS[pilotName]({ mode: MODE, seed: 1, seat: 0 });
  const keys = keysOfPilot('witching', played, pilot, (it) => isDone(it) || it.phase === 'won');
  expect(played.phase).toBe('playing');
  await game.open(change);
  await game.keyboard.pick('Ways to play', 'Witching Hour', 'The Sexton');
  await game.expectScreen('game');
  return { played, keys };
}

/** Another size of window has everything painted afresh. */
async function expectAsIfFresh(page, game) {
  const patched = await shot(page);
  for (const width of [1270, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    await expect(page.locator('.stage canvas')).toHaveJSProperty('width', width);
    await game.look(0);
  }
  expect(await shareDiffering(page, patched, await shot(page))).toBeLessThan(0.01);
}

test('quarters light and regrow on screen as a fresh picture would show them, and a bell says what it brings @long', async ({
  page,
  game,
}) => {
  // Painting afresh also drops sparks and numbers, so it waits for a herald with none of those about.
  let [rangAt, shownAt] = [-Infinity, 0];
  const isHeralded = (it) => {
    if (has(it, 'bell-rang')) rangAt = it.tick;
    if (it.events.some(({ type }) => SHOWY.test(type))) shownAt = it.tick;
    return it.tick < rangAt + seconds(3.5) && it.tick > Math.max(rangAt, shownAt) + seconds(1.2);
  };
  const { played, keys } = await begin(game, 'expert', isHeralded, (profile) => {
    profile.settings.highContrast = true;
  });
  await expect(
    game.top.getByRole('img', { name: /^0 of \d+ blocks lit under the moon/ }),
  ).toBeVisible();
  await typeKeys(page, keys, keys.length);

  const { score, regrowths } = await game.snapshot();
  expect(score).toBe(played.score);
  expect(regrowths).toBeGreaterThan(0);
  await expect(game.top.locator('.herald b')).toBeVisible();
  await expectAsIfFresh(page, game);
});

test('the gauge shows for a moment what the tempo has lost @long', async ({ page, game }) => {
  const tempos = [];
  const { keys } = await begin(game, 'novice', (it) => {
    tempos.push(MODE.engine.snapshot(it).tempo);
    return has(it, 'tempo-fell');
  });
  await typeKeys(page, keys, keys.length);
  const gauge = game.top.getByRole('img', { name: `Tempo ${tempos.at(-1)}` });
  await expect(gauge).toContainText(/−\d/);
  await game.untilText(game.top.locator('.tempo'), /^[^−]*$/);
});

test('a replay that is wound back past a regrowth has its moon and its lit blocks as they were @long', async ({
  page,
  game,
}) => {
  const pilot = gameCode.PILOTS.expert({ mode: MODE, seed: 1, seat: 0 });
  const setup = gameCode.setupOf({ mode: 'witching' });
  const { recording } = gameCode.record(setup, seconds(90), (it) => [pilot(it)]);
  await game.open();
  await game.drop('hour.hreplay', new TextDecoder().decode(gameCode.formatReplay(recording)));
  await game.click('Watch');
  await game.expectScreen('watching');
  const first = await game.snapshot();
  await game.hurryUntil((s) => s.regrowths > 0);
  await game.click('Pause');
  const bar = game.top.getByRole('slider');
  while ((await game.snapshot()).regrowths > 0 || (await game.snapshot()).moonlit !== first.moonlit)
    await bar.press('ArrowLeft');
  // Walls that have changed are painted over several frames.
  for (let frames = 0; frames < 20; frames++) await game.look(0);
  await expect(game.top.locator('.tempo')).not.toContainText('−');
  await expectAsIfFresh(page, game);
});

test('a replay from before rings plays with its tempo, and no moon', async ({ game }) => {
  await game.open();
  const file = new URL('../released/3/replays/witching.hreplay', import.meta.url);
  await game.drop('old.hreplay', readFileSync(file, 'utf8'));
  await game.click('Watch');
  await game.expectScreen('watching');
  await game.hurryUntil((s) => s.score > 0);
  await expect(game.top.getByRole('img', { name: 'Tempo 1' })).toBeVisible();
  await expect(game.top.getByRole('img', { name: 'moon' })).toHaveCount(0);
});

test('a course’s card has the moon’s order, and keeps a medal from before rings', async ({
  game,
}) => {
  await game.open((profile) => {
    const entry = {
      id: 'a',
      name: '',
      look: profile.heroes[0].look,
      night: 1,
      players: 1,
      speed: 100,
    };
    profile.scores['witching-1/normal'] = [{ ...entry, score: 340_000, date: '2026-10-31' }];
  });
  await game.click('Ways to play', /^Witching Hour/);
  await expect(game.item(/^The Sexton/)).toHaveAccessibleName(
    /Earlier medal kept.*Silver medal.*The moon’s order: (top|bottom) (left|right), /,
  );
});
