/**
 * Random presses, doubled and held, with clicks, typing, resizes, blurs, and pads that come twice, swap
 * and go. `npm run soak` keeps it up for ten minutes.
 */
import { readFileSync } from 'node:fs';
import { createRandom, pick, randomBelow } from '../../renderer/maze/random';
import { shuffled } from '../../renderer/maze/generator/shuffled';
import { friendsReplay, hmaze, TILED_MAP } from '../browser/files';
import { gameCode } from '../browser/game-code';
import { expect, test } from '../browser/player';
import { stringsOf } from '../browser/strings';
import { livedIn } from '../browser/tour';
import { peopleOn } from './people';

const MINUTES = Number(process.env.HALLOWMAZE_SOAK_MINUTES ?? 0);
const SHORT_RUN_ROUNDS = 6;
const ACTS_PER_ROUND = 60;
const LONGEST_WAIT_TICKS = 1080;

const DIRECTIONS = ['up', 'left', 'down', 'right'];
const KEYS =
  'ArrowUp ArrowLeft ArrowDown ArrowRight KeyW KeyA KeyS KeyD Enter Enter Space Tab KeyP KeyJ KeyX KeyQ KeyE Escape'.split(
    ' ',
  );
const BUTTONS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const WORDS = ['William', 'Pia', 'The ghosts dance', '1031', 'é'];
const RUN_CODES = ['04TJ-H9T4-AZ5M', '04TJ-H9T4-AZ5N', '04TJ'];
const FILES = [
  ['small.hmaze', hmaze('Small', ['#P.o.G#'])],
  ['yard.tmj', TILED_MAP],
  ['junk.hreplay', 'junk'],
  // Under its own name it would be translated, and seem to have gone with a change of language.
  [
    'escort.hmaze',
    readFileSync('assets/mazes/arcade/04-funeral-march.hmaze', 'utf8').replace(
      'Funeral March',
      'Escort',
    ),
  ],
  ['pack.hpack', readFileSync('tests/released/3/pack.hpack', 'utf8')],
  ['run.hreplay', friendsReplay('Zoé', { mode: 'endless' }, 300)],
  ['player.hbackup', readFileSync('tests/released/3/player.hbackup', 'utf8')],
];

/** The monkey changes the language too. */
const inAnyLanguage = (key, rest = '') =>
  new RegExp(`^(${['en', 'fr'].map((language) => stringsOf(language)[key]).join('|')})${rest}$`);

/** Runs in the page. A pick of Delete is an asking, unless it is the second half of a double. */
function countAskings(label) {
  window.askings = 0;
  document.addEventListener('click', ({ target, detail }) => {
    const isDelete = new RegExp(label).test(target.closest?.('button')?.textContent);
    if (isDelete && detail < 2 && !window.isSecondHalf) window.askings++;
  });
}

test.use({ hasSound: true });

test('random use raises no error, traps nobody, seats only people and deletes only when asked @long', async ({
  page,
  game,
}) => {
  test.setTimeout((MINUTES + 4) * 60_000);
  const random = createRandom(Number(process.env.HALLOWMAZE_SOAK_SEED ?? 1));
  const below = (bound) => randomBelow(random, bound);
  const seen = new Set();
  await page.addInitScript(() => (window.close = () => {}));
  page.on('filechooser', () => {});
  await page.addInitScript(countAskings, inAnyLanguage('workshop.delete').source);
  await game.open(livedIn);

  const people = peopleOn(page, game, below);
  const heldKeys = new Set();
  /** Since the title: the most that can be playing on the keyboard and mouse. */
  let atDesk = 1;
  /** Since My Mazes was last read. */
  let mayHaveRenamed = 0;

  const anySpot = () => [below(page.viewportSize().width), below(page.viewportSize().height)];
  const spotOnAnItem = () =>
    page.evaluate(
      ([n, across, down]) => {
        const items = document.querySelectorAll('.layer:not([inert]) .item');
        const box = items[n % items.length]?.getBoundingClientRect();
        return box ? [box.x + box.width * across, box.y + box.height * down] : [0, 0];
      },
      [below(1000), below(100) / 100, below(100) / 100],
    );
  async function twice(press) {
    await press();
    await page.evaluate(() => (window.isSecondHalf = true));
    await press();
    await page.evaluate(() => (window.isSecondHalf = false));
  }
  const byAnyone = (act) => () => people.anyone() && act(people.anyone());

  const ACTS = [
    [
      30,
      async () => {
        const key = pick(random, KEYS);
        if (key === 'KeyJ') atDesk = Math.min(3, atDesk + 1);
        await page.keyboard.down(key);
        await game.pass(below(4));
        await page.keyboard.up(key);
      },
    ],
    [8, () => page.mouse.click(...anySpot())],
    [10, async () => page.mouse.dblclick(...(await spotOnAnItem()))],
    [3, () => twice(() => page.keyboard.press('Enter'))],
    [3, () => page.keyboard.type(pick(random, WORDS))],
    // It stays down, and repeats, through whatever screens come.
    [3, () => heldKeys.add(pick(random, KEYS.slice(0, 8)))],
    [2, letGo],
    // Aimed at an item, or most screens would seldom be reached.
    [
      22,
      () =>
        page.evaluate((n) => {
          const items = document.querySelectorAll('.layer:not([inert]) .item');
          items[n % items.length]?.click();
        }, below(1000)),
    ],
    [14, byAnyone((person) => people.tap(person, pick(random, [...DIRECTIONS, ...BUTTONS])))],
    [
      2,
      byAnyone(async (person) => {
        await game.look(8);
        await people.hold(person, pick(random, DIRECTIONS));
      }),
    ],
    [4, people.arrive],
    [2, people.depart],
    [1, people.swap],
    [2, () => page.setViewportSize({ width: 320 + below(1400), height: 240 + below(700) })],
    [
      3,
      () =>
        page.evaluate(
          (type) => dispatchEvent(new Event(type)),
          pick(random, ['blur', 'focus', 'focus']),
        ),
    ],
    [3, () => game.pass(below(LONGEST_WAIT_TICKS))],
    [2, () => game.drop(...pick(random, FILES))],
    [1, () => game.paste(pick(random, RUN_CODES))],
  ].flatMap(([weight, act]) => Array(weight).fill(act));

  async function letGo() {
    for (const key of heldKeys) await page.keyboard.up(key);
    heldKeys.clear();
    for (const person of people.present) await people.hold(person);
  }

  const playersIn = ({ heroes, ghosts }) =>
    heroes.length + ghosts.filter(({ seat }) => Number.isInteger(seat)).length;

  /** In a game begun with the mouse, one press from everyone seats each of them once. */
  async function callTheRoll() {
    await game.item(inAnyLanguage('title.play', ' .*')).dispatchEvent('click');
    for (const person of people.present.slice(0, 3))
      await people.tap(person, pick(random, BUTTONS));
    await game.pass(4);
    const snapshot = await game.snapshot();
    expect(playersIn(snapshot), 'players').toBe(1 + Math.min(3, people.present.length));
  }

  const modes = shuffled(random, Object.keys(gameCode.MODES));
  async function openMode(mode) {
    await game.item(inAnyLanguage('modes.title', '.*')).dispatchEvent('click');
    await game.expectScreen('modes');
    await game.item(inAnyLanguage(`mode.${mode}`, '.*')).dispatchEvent('click');
    await expect.poll(async () => (await game.snapshot()).screen).not.toBe('modes');
  }

  async function readMyMazes() {
    await game.item(inAnyLanguage('workshop.title')).dispatchEvent('click');
    await game.expectScreen('workshop');
    const pager = game.top.locator('.pager');
    const pages = (await pager.count())
      ? Number(/\/\s*(\d+)/.exec(await pager.textContent())[1])
      : 1;
    const names = [];
    for (let read = 0; read < pages; read++) {
      if (read > 0) await pager.getByRole('button').last().dispatchEvent('click');
      names.push(...(await game.top.locator('.card bdi').allTextContents()));
    }
    return names;
  }

  /** By what is on the screen: Esc, and from the pause menu, Quit and its confirmation. */
  async function findTheWayHome() {
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    for (let presses = 0; presses < 80 && (await game.snapshot()).screen !== 'title'; presses++) {
      if ((await game.snapshot()).screen === 'paused') {
        await game.top.locator('.items > button').last().dispatchEvent('click');
        await game.top.locator('.actions button').first().dispatchEvent('click');
      } else {
        await game.beat();
        await page.keyboard.press('Escape', { delay: 20 });
      }
    }
    expect((await game.snapshot()).screen).toBe('title');
  }

  let mazes = await readMyMazes();
  expect(mazes).toHaveLength(11);
  const endsAt = Date.now() + MINUTES * 60_000;
  for (let round = 0; MINUTES ? Date.now() < endsAt : round < SHORT_RUN_ROUNDS; round++) {
    // Rounds begin by turns in My Mazes, where there is most to lose, in a full game, and in each mode's menu.
    if (round % 3 > 0) await findTheWayHome();
    if (round % 3 === 1) await callTheRoll();
    if (round % 3 === 2) await openMode(modes[Math.floor(round / 3) % modes.length]);
    let before = await game.snapshot();
    for (let act = 0; act < ACTS_PER_ROUND; act++) {
      await pick(random, ACTS)();
      for (const key of heldKeys) await page.keyboard.down(key);
      await game.pass(1);
      const after = await game.snapshot();
      seen.add(after.screen);
      if (after.screen === 'title') atDesk = 1;
      if (before.screen === 'details' && after.screen !== 'details') mayHaveRenamed++;
      if (after.screen === 'game' && before.screen === 'game' && after.tick > before.tick + 2)
        expect(playersIn(after), 'players').toBeLessThanOrEqual(atDesk + people.present.length);
      before = after;
    }
    await letGo();
    await findTheWayHome();

    const left = await readMyMazes();
    const askings = await page.evaluate(() => [window.askings, (window.askings = 0)][0]);
    const gone = mazes.filter((name) => !left.includes(name));
    expect(gone.length, `gone: ${gone}`).toBeLessThanOrEqual(askings + mayHaveRenamed);
    [mazes, mayHaveRenamed] = [left, 0];
  }
  console.log(`Screens visited: ${[...seen].sort().join(', ')}`);
  expect(seen.size).toBeGreaterThan(5);
});
