/** Between the nights of a run. Runs are set up by `tests/support/endless.ts`, and no price is written here. */
import { readFileSync } from 'node:fs';
import { HAND } from '../../renderer/mechanics/cards/cards';
import { PURSE } from '../../renderer/mechanics/purse/purse';
import { SATED } from '../../renderer/mechanics/sated/sated';
import { FREEZE_TICKS } from '../../renderer/rules/tuning';
import { hallowmaze, jsonLines } from '../cli/hallowmaze';
import { STANDARD_PAD } from '../support/pads';
import { gameCode } from './game-code';
import { expect, test } from './player';
import { clippedElements, seriousViolations } from './screen-faults';
import { stringsOf } from './strings';

const EN = stringsOf('en');
const BITES = ['fangs', 'feast', 'pinata'];
const FULL_HAND = [...BITES, 'magnet', 'cathedral'];
/** As a run from before there were slots may hold. */
const TWENTY_CARDS = `flash whistle magnet fangs encore regrowth nursery pinata feast firework rush
  tailwind treacle homesick helmet key bellows guest rot fever`.split(/\s+/);
/** In French. */
const WORDIEST = ['procession', 'lodgers', 'trophy', 'crescendo', 'lullaby'];
const RICH = 10_000;

const holding =
  (wishes, isDone?, settings = {}) =>
  (profile) => {
    profile.savedGames.endless = gameCode.savedRun(wishes, isDone);
    Object.assign(profile.settings, settings);
  };

/** So many ticks before the first cards are dealt. */
const beforeTheCards = (ticks) =>
  holding(
    {},
    (game) =>
      game.phase === 'cleared' && game.tick - game.phaseStartedAt >= FREEZE_TICKS.cleared - ticks,
  );

const wayIn = (words = EN) =>
  ['modes.title', 'mode.endless', 'endless.resume'].map((it) => words[it]);

async function carryOn(game, words = EN) {
  await game.click(...wayIn(words));
  await game.expectScreen('choice');
}

/** By its name in the snapshot's offer. */
const spot = (game, name) => game.top.locator(`[data-choice="${name}"]`);
const expectStop = (game, stop) =>
  expect(game.top.getByRole('heading')).toHaveText(EN[`endless.stop.${stop}`]);

/** Until what has just been laid out can be picked. */
async function dealt(game) {
  await expect(game.top.locator('[data-choice]').first()).toBeVisible();
  await game.beat();
  await expect(game.top.locator('[data-choice]:not([aria-disabled])').first()).toBeVisible();
}

async function click(game, name) {
  await dealt(game);
  await spot(game, name).click();
}

test('by pad: a held direction and a hasty press pick nothing, and a card and a road begin the night', async ({
  game,
}) => {
  await game.open(beforeTheCards(30));
  const pad = await game.plugIn(STANDARD_PAD);
  await pad.pick('Ways to play', 'Endless');
  await game.expectScreen('endless');
  await pad.pick('Carry on');
  await game.until((s) => s.screen === 'game');
  await pad.hold('right');
  await game.until((s) => s.screen === 'choice');
  const { offer, tick } = await game.snapshot();
  await expect(spot(game, offer[0])).toBeDisabled();
  await pad.hold('right', 'confirm');
  await pad.hold('right');
  await game.look(60);
  expect(await game.snapshot()).toMatchObject({ screen: 'choice', tick });
  await expect(spot(game, offer[0])).toBeFocused();

  // The direction has been let go, and is held again as the roads come.
  await pad.hold();
  await pad.hold('right');
  await expect(spot(game, offer[1])).toBeFocused();
  await pad.hold('right', 'confirm');
  await expectStop(game, 'roads');
  await game.look(60);
  const { offer: roads } = await game.snapshot();
  await expect(spot(game, roads[0])).toBeFocused();
  await pad.hold();
  await pad.tap('confirm');
  expect(await game.snapshot()).toMatchObject({ screen: 'game', night: 2, cards: [offer[1]] });
  const [, place, errand] = roads[0].split(':');
  await expect(game.top.locator('.banner')).toHaveText(
    `Act 1 · ${EN[`theme.${place}`]} ${EN[`errand.${errand}`]}`,
  );
  await expect(game.top.getByRole('list', { name: 'Your cards' })).toHaveText(
    EN[`card.${offer[1]}`],
  );
});

test('by keys: a full hand gives up a card, is told what that costs, and can go back', async ({
  page,
  game,
}) => {
  const road = { reward: { kind: 'chain', lives: 1 } };
  await game.open(holding({ hand: FULL_HAND, night: 2, road, stop: 'prize' }));
  await carryOn(game);
  await expect(game.top).toContainText(/The road has paid\s+\+1 life/);
  const { offer } = await game.snapshot();
  await dealt(game);
  await game.keyboard.pick(spot(game, offer[1]));
  await expectStop(game, 'give-up');
  await page.keyboard.press('Enter');
  await expect(game.top).toContainText(`Loses ${EN['card.bite-boon']}`);

  await dealt(game);
  await page.keyboard.press('Escape');
  await expectStop(game, 'prize');
  await expect(spot(game, offer[1])).toBeFocused();
  expect((await game.snapshot()).cards).toEqual(FULL_HAND);

  await dealt(game);
  await page.keyboard.press('Enter');
  await dealt(game);
  await game.keyboard.goTo(spot(game, 'give-up:magnet'));
  await expect(game.top).not.toContainText('Loses');
  await page.keyboard.press('Enter');
  await expectStop(game, 'roads');
  expect((await game.snapshot()).cards).toEqual([...BITES, 'cathedral', offer[1]]);
  await page.keyboard.press('Escape');
  await game.expectScreen('paused');
});

test('by mouse: the large card agrees to an exchange, and there is a button to pause by @long', async ({
  game,
}) => {
  const road = { reward: { kind: 'chain', improvements: 1 } };
  await game.open(holding({ hand: FULL_HAND, night: 2, road, stop: 'prize' }));
  await carryOn(game);
  const { offer } = await game.snapshot();
  await click(game, offer[0]);
  for (const [stop, name] of [
    ['give-up', 'give-up:magnet'],
    ['improvement', 'improve:feast'],
  ]) {
    await expectStop(game, stop);
    await dealt(game);
    await spot(game, name).focus();
    await game.top.locator('.coming').click();
  }
  await expectStop(game, 'roads');
  const { cards, levels } = await game.snapshot();
  expect(cards).toEqual([...BITES, 'cathedral', offer[0]]);
  expect(levels.slice(0, 3)).toEqual([1, 2, 1]);
  await game.top.locator('.pause-button').click();
  await game.expectScreen('paused');
});

test('a card says what it earns, held cards can be read, and an improvement shows its change @long', async ({
  game,
}) => {
  const road = { reward: { kind: 'bite', improvements: 1 } };
  await game.open(holding({ hand: ['fangs', 'feast'], night: 2, road, stop: 'prize' }));
  const pad = await game.plugIn(STANDARD_PAD);
  await pad.pick(...wayIn().slice(0, 2));
  await game.expectScreen('endless');
  await pad.pick('Carry on');
  await dealt(game);
  const { offer, tick } = await game.snapshot();
  await expect(spot(game, offer[0])).toContainText(`earns ${EN['card.bite-boon']}`);
  await pad.pick(game.top.getByRole('button', { name: EN['card.feast'], exact: true }));
  await expect(game.top.locator('.reading')).toContainText(EN['card.feast']);
  expect((await game.snapshot()).tick).toBe(tick);

  await pad.pick(spot(game, offer[0]));
  await expectStop(game, 'improvement');
  await dealt(game);
  await pad.goTo(spot(game, 'improve:feast'));
  await expect(game.top.locator('.card-name')).toHaveText([EN['card.feast'], EN['card.feast']]);
  await expect(game.top.locator('.coming .changed').first()).toBeVisible();
  await pad.tap('confirm');
  expect((await game.snapshot()).levels.slice(0, 2)).toEqual([1, 2]);

  await dealt(game);
  await pad.tap('confirm');
  await game.until((s) => s.phase === 'playing');
  await expect(game.top.getByRole('meter', { name: EN['card.bite-boon'] })).toBeVisible();
});

test('by mouse: the pedlar sells each thing once, nothing moves, and a reload keeps the stall @long', async ({
  page,
  game,
}) => {
  await game.open(holding({ hand: ['fangs'], night: 2, stop: 'pedlar', purse: RICH }));
  await carryOn(game);
  const { choices, lives } = await game.snapshot();
  const [first, second] = choices;
  const priceOf = (type, card?) => choices.find((it) => it.type === type && it.card === card).price;
  await dealt(game);
  const places = () =>
    game.top.locator('.stall .spot').evaluateAll((all) => all.map((it) => it.offsetLeft));
  const before = await places();

  for (const name of [first.card, 'life', 'improve:fangs']) {
    await dealt(game);
    await spot(game, name).dblclick();
    const { tick } = await game.snapshot();
    await dealt(game);
    await page.mouse.down();
    await page.mouse.up();
    expect((await game.snapshot()).tick).toBe(tick);
  }
  expect(await places()).toEqual(before);
  const purse = RICH - first.price - priceOf('life') - priceOf('improve', 'fangs');
  const { screen: _, ...bought } = await game.snapshot();
  expect(bought).toMatchObject({ cards: ['fangs', first.card], lives: lives + 1 });
  expect([bought.levels[0], bought.purse]).toEqual([2, purse]);

  // As a crash would find it: the page has had no warning.
  await expect.poll(async () => (await game.profile()).savedGames.endless.ticks).toBe(bought.tick);
  await game.reload();
  await carryOn(game);
  expect(await game.snapshot()).toMatchObject(bought);
  await expect(spot(game, second.card)).toBeVisible();
});

test('the lives, the purse and the hand on screen follow every pick @long', async ({ game }) => {
  const road = { reward: { hasPedlar: true } };
  await game.open(holding({ hand: ['fangs'], night: 2, road, stop: 'prize', purse: RICH }));
  await carryOn(game);
  const seen = new Set([RICH]);
  async function expectTrueAfter(name) {
    await click(game, name);
    const { lives, purse, cards } = await game.snapshot();
    expect(seen).not.toContain(purse);
    seen.add(purse);
    await expect(game.top.locator('.means')).toHaveText([`×${lives}`, purse.toLocaleString('en')]);
    await expect(game.top.locator('.holdings .slots .held')).toHaveCount(cards.length);
  }
  await expectTrueAfter('pass');
  await expectTrueAfter('life');
  await expectTrueAfter((await game.snapshot()).offer[0]);
  await expectTrueAfter('improve:fangs');
  await expect(game.top.locator('.holdings .slots .card-figure').first()).toHaveClass(/level-2/);
});

test('the prize says what the night came to, and a new card shows the level that it takes over @long', async ({
  game,
}) => {
  let most;
  function hardNight(run) {
    most = PURSE.of(run).tuning.mostANight;
    PURSE.of(run).state.tonight = 7;
    SATED.of(run).state.livesLost = 2;
    return true;
  }
  const run = { hand: FULL_HAND, levels: { magnet: 3 }, night: 2, road: { reward: {} } };
  await game.open(holding({ ...run, stop: 'prize' }, hardNight));
  await carryOn(game);
  await expect(game.top.locator('.receipt p')).toHaveText([
    `7 saved wisps banked (${most} a night at most)`,
    '2 lives lost',
  ]);
  const [card] = (await game.snapshot()).offer;
  await expect(spot(game, card)).toContainText(EN['endless.inherits']);
  await click(game, card);
  const face = game.top.locator('.coming .card-face');
  await expect(face).toHaveClass(/level-1/);
  await spot(game, 'give-up:magnet').focus();
  await expect(face).toHaveClass(/level-3/);
  await click(game, 'give-up:magnet');
  expect((await game.snapshot()).levels.at(-1)).toBe(3);
});

test('at the pedlar’s, left and right reach Leave, and a click on a held card improves it once @long', async ({
  page,
  game,
}) => {
  await game.open(holding({ hand: ['fangs'], night: 2, stop: 'pedlar', purse: RICH }));
  await carryOn(game);
  await dealt(game);
  for (const [key, name] of [
    ['ArrowLeft', 'pass'],
    ['ArrowLeft', 'life'],
    ['ArrowRight', 'pass'],
  ]) {
    await page.keyboard.press(key);
    await expect(spot(game, name)).toBeFocused();
  }
  await game.top.locator('.holdings .slots .card-figure').click();
  await dealt(game);
  await page.mouse.down();
  await page.mouse.up();
  expect((await game.snapshot()).levels).toEqual([2]);
});

test('a purchase moves the focus on to what is still for sale @long', async ({ page, game }) => {
  await game.open(holding({ hand: [], night: 2, stop: 'pedlar', purse: RICH }));
  await carryOn(game);
  const [first, second] = (await game.snapshot()).choices;
  await dealt(game);
  await page.keyboard.press('Enter');
  await expect(spot(game, second.card)).toBeFocused();
  expect((await game.snapshot()).cards).toEqual([first.card]);
});

test('a newcomer is told the goal and the ring before the graves @long', async ({ page, game }) => {
  await game.open((profile) => {
    holding({}, () => true)(profile);
    profile.learned = ['steer'];
  });
  await game.click(...wayIn());
  await game.until((s) => s.screen === 'game');
  await expect(game.top.locator('.banner')).toContainText(EN['errand.gather']);
  await game.pass(2);
  const tutor = page.locator('.tutor');
  await expect(tutor).toHaveText(EN['lesson.goal']);
  await game.untilText(tutor, EN['lesson.ring']);
  expect((await game.profile()).learned).not.toContain('graves');
});

test('an empty purse is refused all but the cursed ware, which shows its price @long', async ({
  game,
}) => {
  await game.open(holding({ hand: FULL_HAND, night: 2, stop: 'pedlar', purse: 0 }));
  await carryOn(game);
  const { choices, tick } = await game.snapshot();
  const { card, curse } = choices.find((it) => it.curse);
  await dealt(game);
  for (const name of ['life', 'improve:fangs']) {
    await expect(spot(game, name)).toBeDisabled();
    await game.beat();
    await spot(game, name).click({ force: true });
  }
  expect((await game.snapshot()).tick).toBe(tick);

  await expect(spot(game, card)).toContainText(
    new RegExp(`${EN[`card.${curse}`]}.*Points \\+\\d+%`),
  );
  await click(game, card);
  await click(game, 'give-up:magnet');
  await expectStop(game, 'pedlar');
  await expect(game.top.locator('.ware.cursed')).toHaveText('Sold');
  await expect(spot(game, 'pass')).toBeFocused();
  expect((await game.snapshot()).cards).toEqual([...BITES, 'cathedral', card, curse]);
  await click(game, 'pass');
  await expectStop(game, 'roads');
});

test('two players who press at once pick once, and a lost pad or focus comes back to the stop @long', async ({
  page,
  game,
}) => {
  await game.open(holding({ hand: [], night: 2, road: { reward: {} }, stop: 'prize' }));
  await carryOn(game);
  const pad = await game.plugIn(STANDARD_PAD);
  await pad.tap('confirm');
  await dealt(game);
  await game.beat();
  const { offer, tick } = await game.snapshot();
  await pad.hold('confirm');
  await page.keyboard.press('Enter');
  await pad.hold();
  await expectStop(game, 'roads');
  const atRoads = await game.snapshot();
  expect(atRoads).toMatchObject({ cards: [offer[0]], tick: tick + 1 });

  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await game.expectScreen('paused');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await game.click('Resume');
  await expectStop(game, 'roads');
  await pad.unplug();
  await game.expectScreen('paused');
  const other = await game.plugIn(STANDARD_PAD);
  await other.tap('confirm');
  await game.click('Resume');
  expect(await game.snapshot()).toEqual(atRoads);

  await dealt(game);
  await other.tap('confirm');
  await game.until((s) => s.night === 3 && s.heroes.length === 2);
});

test('a disk that fails in the shop is owned up to, and the run goes on @long', async ({
  page,
  game,
}) => {
  await game.open(holding({ hand: [], night: 2, stop: 'pedlar', purse: RICH }));
  await carryOn(game);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  const [card] = (await game.snapshot()).offer;
  await click(game, card);
  await expect(page.locator('.unsaved-mark')).toBeVisible();
  await click(game, 'pass');
  await click(game, (await game.snapshot()).offer[0]);
  expect(await game.snapshot()).toMatchObject({ screen: 'game', night: 3, cards: [card] });
});

test('a run left at the cards comes back to them, and its replay is vouched for, watched and raced @long', async ({
  page,
  game,
}) => {
  await game.open(beforeTheCards(5));
  await game.click(...wayIn());
  await game.until((s) => s.screen === 'choice');
  const { offer } = await game.snapshot();
  await page.keyboard.press('Escape');
  await game.click('Resume');
  await game.expectScreen('choice');

  await game.reload();
  await carryOn(game);
  await click(game, offer[2]);
  await click(game, (await game.snapshot()).offer[1]);
  await game.pass(60);
  expect(await game.snapshot()).toMatchObject({ night: 2, cards: [offer[2]] });

  await game.reload();
  await game.click('Top ten', 'Recent games', 'Endless');
  const [download] = await Promise.all([page.waitForEvent('download'), game.click('Export')]);
  const [verdict] = jsonLines(hallowmaze('.', 'verify', await download.path(), '--json'));
  expect(verdict).toMatchObject({ ok: true, mode: 'endless' });

  await game.click('Watch');
  await game.hurryUntil((s) => s.screen === 'watching' && s.night === 2);
  await expect(game.top).toContainText(`Took ${EN[`card.${offer[2]}`]}`);
  await page.keyboard.press('Escape');

  // The second press agrees to give up the saved run for the race.
  await game.click('Race', 'Race');
  await game.expectScreen('game');
  await expect(game.top).toContainText('Rival');
});

test('a run from before there were roads picks from its old offer, and goes on with its hand @long', async ({
  game,
}) => {
  const file = new URL('../released/4/replays/endless-at-its-offer.hreplay', import.meta.url);
  const saved = { id: 'earlier-run', save: readFileSync(file, 'utf8') };
  await game.open((profile) => (profile.savedGames.endless = saved));
  await carryOn(game);
  const { offer, cards, night } = await game.snapshot();
  await click(game, offer[1]);
  await game.until((s) => s.phase === 'playing');
  expect(await game.snapshot()).toMatchObject({ night: night + 1, cards: [...cards, offer[1]] });
  await expect(game.top.locator('.in-play li')).toContainText([EN[`card.${offer[1]}`]]);
});

for (const [width, height] of [
  [1280, 720],
  [960, 720],
]) {
  test(`every stop fits in French at the largest text, at ${width}×${height} @long`, async ({
    page,
    game,
  }) => {
    const road = { reward: { improvements: 1, hasPedlar: true, lives: 1, wisps: 150 } };
    const run = { hand: WORDIEST, levels: { lullaby: 3 }, night: 7, road, stop: 'prize' };
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await game.open(holding(run, undefined, { language: 'fr', textSize: 140 }));
    await carryOn(game, stringsOf('fr'));

    for (const place of [0, 0, 0, -1, 0]) {
      await dealt(game);
      expect.soft(await seriousViolations(page)).toEqual([]);
      for (const each of await game.top.getByRole('button').all()) {
        await each.focus();
        expect.soft(await page.evaluate(clippedElements)).toEqual([]);
        expect.soft(await page.evaluate(overflowing)).toEqual([]);
      }
      await click(game, (await game.snapshot()).offer.at(place));
    }
    await game.expectScreen('game');
  });
}

/** Runs in the page: the boxes whose words run out at the bottom. */
function overflowing() {
  return [...document.querySelectorAll('.big-card, .card-face, .curse, .reading, .pedlar p')]
    .filter((it) => it.scrollHeight > it.clientHeight + 2)
    .map((it) => it.textContent);
}

for (const [width, height, hand, errand] of [
  [960, 720, FULL_HAND, 'hallow'],
  [960, 720, TWENTY_CARDS, 'outrun'],
  [2560, 720, TWENTY_CARDS, 'outrun'],
]) {
  test(`${hand.length} cards keep off the maze of ${errand} at ${width}×${height} @long`, async ({
    page,
    game,
  }) => {
    const run = { hand, night: 7, road: { errand, hardship: 'werewolf' }, lives: 9, score: 1e6 };
    await page.setViewportSize({ width, height });
    await game.open(holding(run, () => true, { language: 'fr', textSize: 140 }));
    await game.click(...wayIn(stringsOf('fr')));
    await game.until((s) => s.phase === 'playing');
    expect(await page.evaluate(clippedElements)).toEqual([]);
    const stage = await page.locator('.stage').boundingBox();
    const boxOf = (wing) => page.locator(wing).boundingBox();
    const [left, right, special] = await Promise.all(
      ['.in-play', '.tonight', '.special-buttons'].map(boxOf),
    );
    expect(left.x + left.width).toBeLessThanOrEqual(stage.x + (await mazeInset(page)));
    expect(right.x).toBeGreaterThanOrEqual(stage.x + stage.width - (await mazeInset(page)));
    expect(special.y + special.height).toBeLessThan(right.y);
  });
}

/** How far the maze is from each side of the stage, in pixels. */
const mazeInset = (page) =>
  page.locator('.stage').evaluate((stage) => {
    const filled = Number(stage.parentElement.style.getPropertyValue('--filled-width'));
    return (stage.clientWidth * (1 - filled)) / 2;
  });

test('a card stirs as it acts, and the pause’s help says what each does @long', async ({
  page,
  game,
}) => {
  await game.open(holding({ hand: ['magnet'] }, () => true));
  await game.click(...wayIn());
  const magnet = game.top.getByRole('list', { name: 'Your cards' }).locator('.card-in-play');
  await game.until((s) => s.phase === 'playing');
  const { sweets } = await game.snapshot();
  await page.keyboard.down('ArrowLeft');
  await game.until((s, before) => s.sweets < before, sweets);
  await expect(magnet).toHaveAttribute('data-stirs');
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.press('Escape');
  await game.click(EN['help.title']);
  for (const card of ['magnet', 'dash']) await expect(game.top).toContainText(EN[`card.${card}`]);
});

test('the night’s limit on the purse is told when it is reached @long', async ({ page, game }) => {
  function fillPurse(run) {
    const { state, tuning } = PURSE.of(run);
    state.tonight = tuning.mostANight;
    return true;
  }
  await game.open((profile) => {
    holding({}, fillPurse)(profile);
    profile.learned = ['steer', 'goal'];
  });
  await game.click(...wayIn());
  await game.until((s) => s.screen === 'game');
  await game.untilText(page.locator('.tutor'), EN['lesson.purseFull']);
});

test('cards that fall asleep turn grey, and a purse that is full says so @long', async ({
  game,
}) => {
  function growLate(run) {
    const purse = PURSE.of(run);
    purse.state.tonight = purse.tuning.mostANight;
    run.clock += HAND.of(run).tuning.wakefulTicks - 1;
    return true;
  }
  await game.open(holding({ hand: BITES }, growLate));
  await game.click(...wayIn());
  await game.until((s) => s.screen === 'game');
  const card = game.top.locator('.in-play .card-figure').first();
  await expect(game.top).toContainText(EN['endless.purseFull']);
  await expect(card).toHaveCSS('filter', 'none');
  await game.until((s) => s.phase === 'playing');
  await game.pass(2);
  await expect(card).toHaveCSS('filter', /grayscale/);
  await expect(game.top.locator('.in-play')).toContainText(EN['endless.asleep']);
});
