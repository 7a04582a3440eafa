/** Before and after a run of Endless. */
import { STANDARD_PAD } from '../support/pads';
import { gameCode } from './game-code';
import { expect, test } from './player';

const FIRST = { hero: 'lamplighter', moon: 1, deck: 1 };
const LENT = { seed: 31, difficulty: 'gentle', options: { hero: 'guiser', moon: 4, deck: 3 } };

const having = (almanac, run?) => (profile) => {
  profile.almanacs.endless = { marks: [], bests: {}, nightsWon: {}, chosen: {}, ...almanac };
  if (run) profile.savedGames.endless = gameCode.savedRun({ hand: ['fangs'], ...run });
};

/** Pauses the game that is under way, and gives the recording in the save that it makes. */
async function savedSoFar(page, game) {
  await game.until((s) => s.screen === 'game' && s.phase === 'playing');
  await page.locator('.pause-button').click();
  await game.expectScreen('paused');
  const { tick } = await game.snapshot();
  const find = async () =>
    (await savesIn(page)).find((recording) => recording.states.at(-1).tick === tick);
  await expect.poll(find).toBeDefined();
  return find();
}

async function savesIn(page) {
  const items = await page.evaluate(() => ({ ...localStorage }));
  return Object.entries(items)
    .filter(([name]) => /^hallowmaze\.game-[^.]+$/.test(name))
    .map(([, text]) => gameCode.parseSavedGame(JSON.parse(text)));
}

async function playOut(game, screen) {
  await game.click('Ways to play', 'Endless', 'Carry on');
  await game.expectScreen('countdown');
  await game.until((s, name) => s.screen === name, screen);
}

test('by pad: a hero and a moon are chosen, a locked hero says its deed, and the choice is kept', async ({
  page,
  game,
}) => {
  const { of, least } = gameCode.deedOf('guiser');
  const bests = { 'moon/piper/gentle': 1, [`deed/${of}`]: least - 1 };
  await game.open(having({ marks: ['hero/piper'], bests }));
  const pad = await game.plugIn(STANDARD_PAD);
  await pad.pick('Ways to play', 'Endless');
  await expect(game.item('New run')).toBeFocused();
  await expect(page.locator('.notices')).toContainText('New hero: Piper');
  await pad.pick('Piper', 'Guiser');
  await expect(game.top).toContainText(`Your best so far: ${least - 1}.`);
  await pad.goTo('Moon');
  for (const press of ['right', 'right']) await pad.tap(press);
  await expect(game.item('Moon')).toHaveAttribute('aria-valuetext', /^2 of/);
  await pad.goTo('Lamplighter');
  await expect(game.item('Moon')).toHaveAttribute('aria-valuetext', /^1 of/);
  await expect(page.locator('.moon-terms')).toContainText('A kind moon');

  await game.reload();
  await game.click('Ways to play', 'Endless');
  await expect(game.item('Piper')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('.notices')).not.toContainText('New hero');
  await game.click('New run');
  const { setup } = await savedSoFar(page, game);
  expect(setup.options).toEqual({ hero: 'piper', moon: 2, deck: 1 });
});

test('the almanac shows what has been met at every level, and how to come by the rest @long', async ({
  game,
}) => {
  await game.open(having({ marks: ['card/fangs'], bests: { 'moon/lamplighter/nightmare': 3 } }));
  await game.click('Ways to play', 'Endless', 'Almanac', 'Bite', 'Milk Fangs');
  await expect(game.top.locator('.card-face')).toHaveText(Array(3).fill(/Milk Fangs/));
  await game.click('Not met yet');
  await expect(game.top).toContainText('It is in your deck');
  await expect(game.top.locator('.card-face')).toHaveCount(0);

  const pad = await game.plugIn(STANDARD_PAD);
  await pad.goTo(game.top.getByRole('button', { name: 'Not met yet' }).last());
  await expect(game.top).toContainText('It joins your deck at');
  for (let page = 0; page < 4; page++) await pad.tap('previous');
  await expect(game.item('Moon 1')).toHaveAttribute('aria-pressed', 'true');
  await expect(game.item('Moon 1')).toBeFocused();
  await expect(game.top.getByRole('row', { name: 'Nightmare' })).toContainText('3');
});

test('a lost run says what ended it, ignores a hasty press, and another is one press away @long', async ({
  page,
  game,
}) => {
  const options = { hero: 'piper', moon: 1, deck: 1 };
  const run = { ending: 'lost', night: 3, score: 5000, options };
  await game.open(having({ marks: ['hero/piper'], nightsWon: { 999: 500 } }, run));
  const pad = await game.plugIn(STANDARD_PAD);
  await playOut(game, 'game-over');
  await expect(game.top).toContainText('A ghost caught you on night 3.');
  for (const press of ['right', 'confirm']) await pad.tap(press);
  await expect(game.item('Another run')).toBeFocused();
  await game.item('Another run').click();
  expect((await game.snapshot()).screen).toBe('game-over');
  await expect(game.top.locator('.road-taken').getByRole('img')).toHaveCount(3);
  await expect(game.top.getByRole('list', { name: 'Your cards' })).toContainText('Milk Fangs');

  await game.beat();
  await pad.tap('confirm');
  const { setup } = await savedSoFar(page, game);
  expect(setup).toMatchObject({ firstNight: 1, options: { hero: 'piper', moon: 1 } });
  expect(setup.options.deck).toBeGreaterThan(1);
  await game.reload();
  await game.click('Top ten', 'Recent games');
  await expect(game.top).toContainText('Piper · Moon 1');
});

test('a win opens a moon and goes on in a save of its own, which restarts from the first night @long', async ({
  page,
  game,
}) => {
  await game.open(having({}, { ending: 'won', score: 5000, options: FIRST }));
  await page.evaluate(() => {
    const saved = JSON.parse(localStorage['hallowmaze.game-saved-run']);
    localStorage['hallowmaze.game-other'] = JSON.stringify({ ...saved, isCopy: true });
  });
  await game.reload();
  await playOut(game, 'victory');
  await expect(game.top).toContainText('Lamplighter: moon 2 is open');
  await expect(game.top.locator('.new-card').first()).toBeVisible();
  await expect.poll(() => savesIn(page)).toHaveLength(1);
  await game.click('Go on for ever');
  const { setup, prelude } = await savedSoFar(page, game);
  expect([setup.carried.kit.fangs, prelude.states.at(-1).phase]).toEqual([1, 'won']);
  expect(await savesIn(page)).toHaveLength(2);

  await game.reload();
  await game.click('Ways to play', 'Endless', 'Carry on');
  await game.expectScreen('countdown');
  await game.until((s) => s.screen === 'game');
  await game.pass(2);
  const resumed = await savedSoFar(page, game);
  expect([resumed.setup, resumed.prelude]).toEqual([setup, prelude]);
  await game.click('Restart', 'Restart');
  const again = await savedSoFar(page, game);
  expect([again.setup.firstNight, again.setup.carried]).toEqual([1, undefined]);
});

test('a friend’s code is refused with its cause, put right by pad, played, copied and restarted @long', async ({
  page,
  context,
  game,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const code = gameCode.codeOf(LENT);
  await game.open(having({}, { stop: 'prize' }));
  await game.click('Ways to play', 'Endless', 'A friend’s code');
  await page.evaluate((text) => navigator.clipboard.writeText(text), code.slice(0, -1));
  await game.click('Paste a code');
  await expect(game.top.getByRole('alert')).toContainText('too short');
  const pad = await game.plugIn(STANDARD_PAD);
  await pad.pick('Type a code');
  await game.beat();
  await pad.pick(new RegExp(`^${code.at(-1)}$`, 'i'), 'Done');
  await expect(game.top).toContainText('Guiser · Moon 4 · Gentle');
  await expect(game.top).toContainText('a win opens no moon');
  // The second press agrees to give up the saved run.
  await game.click('Play this run', 'Play this run');
  expect((await savedSoFar(page, game)).setup).toMatchObject(LENT);
  await game.click('Copy code');
  await expect(game.item('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(code);

  await game.reload();
  await game.click('Ways to play', 'Endless', 'Carry on');
  await game.expectScreen('countdown');
  await savedSoFar(page, game);
  await game.click('Restart', 'Restart');
  expect((await savedSoFar(page, game)).setup).toMatchObject(LENT);
  await game.click('Quit', 'Quit');
  await expect(game.item(/^Guiser/)).toHaveAttribute('aria-disabled', 'true');
});

test('a race has its rival’s hero, moon and deck @long', async ({ page, game }) => {
  await game.open();
  const { save } = gameCode.savedRun(LENT, ({ tick }) => tick >= 400);
  await game.drop('friend.hreplay', save);
  await game.expectScreen('replay');
  await expect(game.top).toContainText('Guiser · Moon 4');
  await game.click('Race');
  await game.expectScreen('game');
  expect((await savedSoFar(page, game)).setup).toMatchObject(LENT);
});
