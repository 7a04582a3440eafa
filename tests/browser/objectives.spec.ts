/** Each objective, played from what the screen says in a maze that is drawn for it. */
import { expect, test } from './player';

const KEYS = { u: 'ArrowUp', l: 'ArrowLeft', d: 'ArrowDown', r: 'ArrowRight' };
const STEPS = { u: [0, -1], l: [-1, 0], d: [0, 1], r: [1, 0] };

async function play(game, drawing) {
  const tiles = drawing.trim().split(/\n\s*/);
  await game.open((profile) => (profile.learned = ['steer']));
  await game.drop(
    'own.hmaze',
    JSON.stringify({ format: 'hallowmaze/maze', version: 3, name: 'Own', tiles }),
  );
  // The title has a Play too.
  await expect(game.top).toContainText('Copy its code');
  await game.click(/^Play/);
  await game.until((s) => s.phase === 'playing');
}

/** By a way such as `'r3 d2'`, or until play stops. */
async function walk(page, game, way) {
  const [start] = (await game.snapshot()).heroes;
  const to = { x: 10 * Math.round(start.x / 10), y: 10 * Math.round(start.y / 10) };
  for (const leg of way.split(' ')) {
    const [dx, dy] = STEPS[leg[0]].map((it) => 10 * it * Number(leg.slice(1)));
    Object.assign(to, { x: to.x + dx, y: to.y + dy });
    await page.keyboard.down(KEYS[leg[0]]);
    await game.until(
      ({ heroes: [hero], phase }, { x, y }) =>
        phase !== 'playing' || Math.abs(hero.x - x) + Math.abs(hero.y - y) < 3,
      to,
    );
    await page.keyboard.up(KEYS[leg[0]]);
  }
}

const progressIn = (page) => page.locator('.hud .objective');

async function expectEpilogue(game, words) {
  await game.hurryUntil((s) => s.screen !== 'game');
  if ((await game.snapshot()).screen === 'tally') await game.click('Onward');
  await game.hurryUntil((s) => s.screen === 'victory');
  await expect(game.top).toContainText(words);
}

test('Hallow: the shrines are counted, and a ring round the last wins', async ({ page, game }) => {
  await play(
    game,
    `###########
     #Pwwwwwwww#
     #.#####w*w#
     #.#####www#
     ###########`,
  );
  await game.untilText(page.locator('.tutor'), 'Light every shrine');
  await expect(progressIn(page)).toHaveAccessibleName('0 of 1 shrines lit');
  await walk(page, game, 'r8 d2 l2 u2');
  await expect(progressIn(page)).toHaveAccessibleName('1 of 1 shrines lit');
  await expectEpilogue(game, 'Every shrine is burning');
});

test('Rescue: biting the thief opens the cages', async ({ page, game }) => {
  await play(
    game,
    `##################
     #Pwwwwwwo#########
     ########......T..#
     ##################`,
  );
  await game.untilText(page.locator('.tutor'), 'Free the caged wisps');
  await expect(progressIn(page)).toHaveAccessibleName(/^0 of \d+ captives freed/);
  await walk(page, game, 'r7 d1');
  await page.keyboard.down(KEYS.r);
  await expectEpilogue(game, 'Every cage is open');
});

test('Escort: the elder waits when it is left, and is then led home', async ({ page, game }) => {
  await play(
    game,
    `####################
     #P.w...........B..E#
     ####################`,
  );
  await game.untilText(page.locator('.tutor'), 'Lead the elder');
  await game.untilText(page.locator('.tutor'), 'The elder waits');
  await expect(progressIn(page)).toHaveAccessibleName('The elder is 0% of the way to the gate');
  await page.keyboard.down(KEYS.r);
  await expectEpilogue(game, 'The elder is home');
});

test('Outrun: the gloom takes a hero who waits, and not one who runs', async ({ page, game }) => {
  await play(
    game,
    `##############################
     #D.w.P......................E#
     ##############################`,
  );
  await game.untilText(page.locator('.tutor'), 'Run for the gate');
  await game.hurryUntil((s) => s.lives === 2);
  await game.until((s) => s.phase === 'playing');
  await walk(page, game, 'r12');
  await expect(progressIn(page)).toHaveAccessibleName(/^You are [56]\d% of the way/);
  await page.keyboard.down(KEYS.r);
  await expectEpilogue(game, 'You have outrun the gloom');
});

test('a new kind of ghost is introduced in a maze of one’s own', async ({ page, game }) => {
  await play(
    game,
    `########################################
     #P.w..................................M#
     ########################################`,
  );
  await game.untilText(page.locator('.tutor'), 'Miser pockets sleeping wisps');
});

test('the help begins with the objective, and Left and Right turn its pages', async ({
  page,
  game,
}) => {
  await play(
    game,
    `##########
     #P.w.B..E#
     ##########`,
  );
  await page.keyboard.press('Escape');
  await game.click('How to play');
  const first = game.top.getByRole('listitem').first();
  await expect(first).toContainText('Lead the elder');
  await game.keyboard.tap('right');
  await expect(first).not.toContainText('Lead the elder');
  await game.keyboard.tap('left');
  await expect(first).toContainText('Lead the elder');
  await expect(game.item('Back')).toBeFocused();
});
