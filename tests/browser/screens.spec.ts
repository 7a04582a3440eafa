import { byPad } from './guides';
import { expect, test } from './player';
import { clippedElements, seriousViolations } from './screen-faults';
import { livedIn, tour } from './tour';

test.describe.configure({ timeout: 300_000 });

/** 16:10 is the tightest shape for large text. The tour goes on in the last. */
const WINDOWS = [
  { width: 1280, height: 800 },
  { width: 1280, height: 720 },
];

const isInPlay = (name) => /^game(?!-over)/.test(name);

test('axe finds nothing serious, and arrows alone reach every item @long', async ({
  page,
  game,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open(livedIn);
  await expect(page.locator('html')).toHaveClass(/reduced-motion/);

  await tour(page, game, 'en', async (name) => {
    expect.soft(await seriousViolations(page), name).toEqual([]);
    if (!/^(capture|pad-set-up)$/.test(name) && !isInPlay(name))
      expect.soft(await page.evaluate(unreachableItems), name).toEqual([]);
  });
});

test('axe finds nothing serious in a choice of names, or in a backup @long', async ({
  page,
  game,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open((profile) => {
    livedIn(profile);
    profile.names = ['Alice', 'W'.repeat(14)];
  });
  const check = async (screen) => {
    await game.expectScreen(screen);
    expect.soft(await seriousViolations(page), screen).toEqual([]);
  };
  await game.click('Top ten', 'Rename', 'WWWW');
  await check('names');

  await game.reload();
  await game.click('Settings', 'Saves', 'Back up');
  await check('backed-up');
});

/** Runs in the page: spreads from the focused item by pressing arrow keys. */
function unreachableItems() {
  const screen = document.querySelector('.layer:not([inert])');
  const items = [...screen.querySelectorAll('button, input, [tabindex="0"]')].filter(
    (e) => e.offsetParent,
  );
  const start = document.activeElement;
  const reached = new Set([start]);
  for (const item of reached) {
    const keepsSideways = item.matches('[role=spinbutton], [role=slider], input');
    const arrows = ['ArrowUp', 'ArrowDown', ...(keepsSideways ? [] : ['ArrowLeft', 'ArrowRight'])];
    // On a maze the arrows move its cursor, and Escape goes to the tools.
    for (const code of item.matches('[role=application]') ? ['Escape'] : arrows) {
      item.focus();
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
      reached.add(document.activeElement);
    }
  }
  start.focus();
  return items.filter((item) => !reached.has(item)).map((item) => item.outerHTML.slice(0, 120));
}

test('a pad alone goes everywhere, and is always shown the focus and its own buttons @long', async ({
  page,
  game,
}) => {
  await game.open(livedIn);
  const look = async (name) => {
    if (!isInPlay(name)) await expect.soft(game.top.locator(':focus'), name).toBeVisible();
    // The title comes before the pad's first press, and a pad being set up has no Back yet.
    if (!/^(title|pad-set-up)$/.test(name))
      await expect
        .soft(game.top.locator('.prompts, .tutor').locator('kbd:not(.round)'), name)
        .toHaveCount(0);
  };
  await tour(page, game, 'en', look, byPad);
});

test('a control that a box round it cuts off counts as clipped', async ({ page }) => {
  for (const clips of ['overflow: hidden', 'contain: paint', 'clip-path: inset(0)']) {
    await page.setContent(`<div class="layer"><div style="margin: 50px; height: 40px; ${clips}">
      <button style="position: relative; top: -10px">Cut</button> <button>Whole</button>
    </div></div>`);
    expect(await page.evaluate(clippedElements), clips).toEqual([expect.stringContaining('>Cut<')]);
  }
});

test.describe('on a French system', () => {
  test.use({ locale: 'fr-FR', hasOwnPage: true });

  test('nothing is clipped with the largest text @long', async ({ page, game }, testInfo) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await game.open((profile) => {
      livedIn(profile);
      profile.settings.textSize = 140;
      // The longest names that these have.
      profile.settings.difficulty = 'nightmare';
      profile.scores['arcade-rules-2/nightmare'] = profile.scores['arcade-rules-2/normal'];
      Object.assign(profile.bindings.keys, {
        'arrows.confirm': 'NumpadEnter',
        previous: 'PrintScreen',
      });
    });
    await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
    await tour(page, game, 'fr', async (name) => {
      for (const size of WINDOWS) {
        const label = `${name}-${size.width}x${size.height}`;
        await page.setViewportSize(size);
        const clipped = await page.evaluate(clippedElements);
        if (clipped.length > 0)
          await page.screenshot({ path: testInfo.outputPath(`${label}.png`) });
        expect.soft(clipped, label).toEqual([]);
      }
    });
  });
});
