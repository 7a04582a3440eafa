/** Random presses, clicks, resizes, blurs and unplugs. `npm run soak` keeps it up for ten minutes. */
import { createRandom, pick, randomBelow } from '../../renderer/maze/random';
import { hmaze, TILED_MAP } from '../browser/files';
import { expect, test } from '../browser/player';
import { livedIn } from '../browser/tour';
import { gamepadOf, PAD_LAYOUTS } from '../support/pads';

const MINUTES = Number(process.env.HALLOWMAZE_SOAK_MINUTES ?? 0);
const SHORT_RUN_ROUNDS = 8;
const ACTS_PER_ROUND = 60;
const LONGEST_WAIT_TICKS = 1080;

const DIRECTIONS = ['up', 'left', 'down', 'right'];
const KEYS =
  'ArrowUp ArrowLeft ArrowDown ArrowRight KeyW KeyA KeyS KeyD Enter Enter Space Tab KeyP KeyJ KeyX KeyQ KeyE Escape'.split(
    ' ',
  );
const FILES = [
  ['small.hmaze', hmaze('Small', ['#P.o.G#'])],
  ['yard.tmj', TILED_MAP],
  ['junk.hreplay', 'junk'],
];

test('random use raises no error and never traps the player', async ({ page, game }) => {
  test.setTimeout((MINUTES + 4) * 60_000);
  const random = createRandom(Number(process.env.HALLOWMAZE_SOAK_SEED ?? 1));
  const below = (bound) => randomBelow(random, bound);
  const seen = new Set();
  await page.addInitScript(() => (window.close = () => {}));
  page.on('filechooser', () => {});
  await game.open(livedIn);

  const setPad = (slot, pad) =>
    page.evaluate(([i, state]) => (window.rig.pads[i] = state), [slot, pad]);
  const ACTS = [
    [
      30,
      async () => {
        const key = pick(random, KEYS);
        await page.keyboard.down(key);
        await game.pass(below(4));
        await page.keyboard.up(key);
      },
    ],
    [
      10,
      () => page.mouse.click(below(page.viewportSize().width), below(page.viewportSize().height)),
    ],
    // Aimed at an item, or most screens would seldom be reached.
    [
      22,
      () =>
        page.evaluate((n) => {
          const items = document.querySelectorAll('.layer:not([inert]) .item');
          items[n % items.length]?.click();
        }, below(1000)),
    ],
    [
      14,
      async () => {
        const slot = below(5);
        await setPad(
          slot,
          gamepadOf(PAD_LAYOUTS[slot], pick(random, [...DIRECTIONS, 0, 1, 2, 3, 4, 5, 9])),
        );
        await game.pass(4);
        await setPad(slot, gamepadOf(PAD_LAYOUTS[slot]));
      },
    ],
    [3, () => setPad(below(5), null)],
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
    [1, () => game.drop(...pick(random, FILES))],
  ].flatMap(([weight, act]) => Array(weight).fill(act));

  /** By what is on the screen: Esc, and from the pause menu, Quit and its confirmation. */
  async function findTheWayHome() {
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    for (let presses = 0; presses < 80 && (await game.snapshot()).screen !== 'title'; presses++) {
      if ((await game.snapshot()).screen === 'paused') {
        await game.top.locator('.items > button').last().dispatchEvent('click');
        await game.top.locator('.actions button').first().dispatchEvent('click');
      } else {
        await page.keyboard.press('Escape', { delay: 20 });
      }
    }
    expect((await game.snapshot()).screen).toBe('title');
  }

  const endsAt = Date.now() + MINUTES * 60_000;
  for (let round = 0; MINUTES ? Date.now() < endsAt : round < SHORT_RUN_ROUNDS; round++) {
    for (let act = 0; act < ACTS_PER_ROUND; act++) {
      await pick(random, ACTS)();
      await game.pass(1);
      seen.add((await game.snapshot()).screen);
    }
    await findTheWayHome();
  }
  console.log(`Screens visited: ${[...seen].sort().join(', ')}`);
  expect(seen.size).toBeGreaterThan(5);
});
