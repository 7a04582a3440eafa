import { STANDARD_PAD } from '../support/pads';
import { expect, test } from './player';
import { clippedElements } from './screen-faults';

const reaching = (night) => (profile) =>
  (profile.progress.arcade = { lastNight: night, furthestNight: night });
const stop = (game, night) => game.item(`Night ${night},`);

/** How much redder than blue the picture is, on the road just short of that night's stop. */
const warmthBefore = (page, night) =>
  page.evaluate(
    (nights) => {
      const [a, b] = nights.map((it) =>
        document.querySelector(`[data-night="${it}"] button`).getBoundingClientRect(),
      );
      const [x, y] = [(a.right + b.left) / 2, (a.top + a.bottom + b.top + b.bottom) / 4];
      const brush = document.querySelector<HTMLCanvasElement>('.town').getContext('2d');
      const [red, , blue] = brush.getImageData(
        x * devicePixelRatio,
        y * devicePixelRatio,
        1,
        1,
      ).data;
      return red - blue;
    },
    [night - 1, night],
  );

test('a night can be passed by on the map, and stays dark; a keeper cannot', async ({
  page,
  game,
}) => {
  await game.open((profile) => {
    reaching(5)(profile);
    profile.nights['arcade/funeral-march/normal'] = { bests: { 2: 900 }, medals: ['par'] };
  });
  await game.click('Ways to play', 'Arcade');
  await expect(stop(game, 5)).toBeFocused();
  await game.keyboard.pick('Skip night 5');
  await expect(stop(game, 6)).toBeFocused();
  await expect(game.item('Skip night')).toHaveCount(0);
  await expect(stop(game, 5)).toHaveAccessibleName(/The Gauntlet, Not cleared yet/);
  await expect.poll(() => warmthBefore(page, 4)).toBeGreaterThan(0);
  expect(await warmthBefore(page, 5)).toBeLessThan(0);

  await expect(game.top).toContainText('Medals on Normal: 1 of 93');
  await game.keyboard.pick('Difficulty');
  await expect(game.top).toContainText(/Medals on Nightmare: 0 of 93.*4 more medals win something/);
});

test('a lost night can be passed by from its results, and a lost keeper cannot @long', async ({
  page,
  game,
}) => {
  await game.open(reaching(5));
  await game.click('Continue');
  await game.pass(2);
  await expect(page.locator('.feat-news')).toContainText(/^Bonus medal: \w/);
  await game.hurryUntil((s) => s.screen === 'game-over');
  await game.click('Skip this night');
  await game.until((s) => s.night === 6);
  if ((await game.snapshot()).screen === 'scene') await game.click('Skip');
  await game.hurryUntil((s) => s.screen === 'game-over');
  await expect(game.item('Try this night again')).toBeVisible();
  await expect(game.item('Skip this night')).toHaveCount(0);
  const { progress, nights } = await game.profile();
  expect([progress.arcade.lastNight, nights]).toEqual(['sextons-acre', {}]);
});

test('a pad’s shoulders walk the road, whose every card fits in French at the largest text @long', async ({
  page,
  game,
}) => {
  await game.open(({ settings }) => Object.assign(settings, { language: 'fr', textSize: 140 }));
  const pad = await game.plugIn(STANDARD_PAD);
  await game.click('Modes de jeu', 'Arcade');
  for (let night = 1; night <= 31; night++) {
    await expect(game.item(`Nuit ${night},`)).toBeFocused();
    await expect(page.locator('.night-card')).toContainText(`Nuit ${night} ·`);
    expect(await page.evaluate(clippedElements)).toEqual([]);
    await pad.tap('next');
  }
});
