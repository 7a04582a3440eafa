/** Plays the built game the way a person does: by key, pad or mouse, and by what is on screen. */
import { gamepadOf } from '../support/pads';
import { BUILT_GAME, expect, test as base } from './browser';
import { serveCached } from './cached-game';
import { HASTE, stopClock, TODAY } from './clock';
import { dropFile } from './drop-file';
import { gameCode } from './game-code';
import { rigPage, silencePage } from './rig';
import { sharedPage } from './shared-page';

export { expect };

/** Longer than a double press or a double-click takes. */
const BEAT_MS = 510;
/** Longer than one pad's twin lags behind it. */
const TURN_TICKS = 8;
/** Some six tiles. */
const LEG_TICKS = 48;

export function gameOn(page) {
  const top = page.locator('.layer:not([inert])');
  const snapshot = () => page.evaluate(() => window.hallowmaze.snapshot());
  const started = () =>
    expect.poll(() => page.evaluate(() => 'hallowmaze' in window), { intervals: [20] }).toBe(true);
  /** The predicate runs in the page, so all that it needs besides the snapshot is in `argument`. */
  const runUntil = (ticksAFrame) => (predicate, argument?) =>
    page.evaluate(`clock.run(
      (snapshot) => ((${predicate})(snapshot, ${JSON.stringify(argument)}) ? 0 : ${ticksAFrame}),
      ${JSON.stringify(`${predicate}`)},
    )`);
  const pass = (ticks) =>
    page.evaluate(
      ([left, most]) =>
        window.clock.run(() => {
          const next = Math.min(left, most);
          left -= next;
          return next;
        }, 'the last tick'),
      [ticks, HASTE],
    );
  const item = (name) =>
    top.getByRole('button', { name }).or(top.getByRole('spinbutton', { name })).first();

  /** One frame, so many ticks on, and until the game has read the pads, however slow the machine. */
  const look = (ticks) =>
    page.evaluate(async (count) => {
      const { polls } = window.rig;
      await window.clock.step(count);
      while (window.rig.polls === polls) await window.clock.step(0);
    }, ticks);
  /** The moment that a person takes between two picks in a menu. It costs no real time. */
  const beat = () =>
    page.evaluate((ms) => {
      const { screen } = window.hallowmaze.snapshot();
      if (!['game', 'countdown', 'watching'].includes(screen)) window.clock.skip(ms);
    }, BEAT_MS);

  /** Someone who has only `press` to get about with, and never presses twice by accident. */
  const hands = (press, last = null) => ({
    async readyFor(input) {
      if (input === last && (input === 'confirm' || input === 'back')) await beat();
      last = input;
    },
    async tap(input) {
      await this.readyFor(input);
      await press(input);
    },
    async goTo(name) {
      const target = typeof name === 'object' && 'evaluate' in name ? name : item(name);
      for (let presses = 0; presses < 40; presses++) {
        const dir = await target.evaluate((element) => {
          if (element === document.activeElement) return null;
          const [from, to] = [document.activeElement, element].map((e) =>
            e.getBoundingClientRect(),
          );
          if (to.top >= from.bottom - 2) return 'down';
          if (to.bottom <= from.top + 2) return 'up';
          return to.left > from.left ? 'right' : 'left';
        });
        if (!dir) return;
        await this.tap(dir);
      }
      throw new Error(`Could not reach ${name}`);
    },
    async pick(...names) {
      for (const name of names) {
        await this.goTo(name);
        await this.tap('confirm');
      }
    },
  });

  let padsInUse = 0;
  const KEYS = {
    up: 'ArrowUp',
    left: 'ArrowLeft',
    down: 'ArrowDown',
    right: 'ArrowRight',
    confirm: 'Enter',
    back: 'Escape',
  };
  return {
    top,
    item,
    snapshot,
    look,
    beat,
    /** Moves the clock to the first tick on which the snapshot meets the condition. */
    until: runUntil(1),
    /** The same for a long wait. It may go a few ticks past. */
    hurryUntil: runUntil(HASTE),
    /** Holds each direction in turn, on the pad or else the arrows, until the snapshot meets the condition. */
    async roamUntil(isDone, pad?) {
      for (let leg = 0; !isDone(await snapshot()); leg++) {
        expect(leg, `legs until ${isDone}`).toBeLessThan(40);
        const dir = ['left', 'up', 'right', 'down'][leg % 4];
        await (pad ? pad.hold(dir) : page.keyboard.down(KEYS[dir]));
        await runUntil(1)((s) => s.screen === 'game' && s.phase !== 'ready');
        await pass(LEG_TICKS);
        await (pad ? pad.hold() : page.keyboard.up(KEYS[dir]));
      }
    },
    /** Moves the clock by that many ticks. */
    pass,
    /** Moves the clock until the element says that. */
    untilText: (locator, text) =>
      expect(async () => {
        await pass(HASTE);
        expect((await locator.allTextContents()).join()).toMatch(text);
      }).toPass({ intervals: [0], timeout: 60_000 }),
    /** Leaves the clock standing, so it is for a screen that a press opens. */
    expectScreen: (name) =>
      expect.poll(async () => (await snapshot()).screen, { intervals: [20] }).toBe(name),
    keyboard: hands((input) => page.keyboard.press(KEYS[input] ?? input)),
    async click(...names) {
      for (const name of names) {
        await beat();
        await item(name).click();
      }
    },

    /** `change` edits the profile, scores, mazes and saves that the game finds on its first start. */
    async open(change?, address = '/') {
      if (change) {
        await page.addInitScript((items) => {
          if (!localStorage['hallowmaze.profile']) Object.assign(localStorage, items);
        }, gameCode.storageFor(change));
      }
      await page.goto(address);
      await started();
    },
    async reload() {
      await page.reload();
      await started();
    },
    drop: (name, text) => dropFile(page, name, text),
    /** As Ctrl+V would, with that on the clipboard. */
    paste: (text) =>
      page.evaluate((pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', pasted);
        dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
      }, text),
    profile: async () => gameCode.playerIn(await page.evaluate(() => ({ ...localStorage }))),

    async plugIn(layout, slot = 0) {
      const buttons = {
        confirm: layout.confirm,
        back: layout.back,
        pause: 9,
        extra: 3,
        previous: 4,
        next: 5,
      };
      const stateOf = (held) => gamepadOf(layout, ...held.map((input) => buttons[input] ?? input));
      // Each state lasts a tick, and until the game has looked once, however slow the machine.
      const show = (...states) =>
        page.evaluate(
          async ([index, list]) => {
            for (const state of list) {
              window.rig.pads[index] = state;
              const { polls } = window.rig;
              await window.clock.step(1);
              while (window.rig.polls === polls) await window.clock.step(0);
            }
          },
          [slot, states],
        );
      await show(stateOf([]));
      // Two people's first presses do not come at one instant, as those of a doubled pad do.
      let isNew = true;
      async function use(...states) {
        if (isNew && padsInUse++ > 0) await look(TURN_TICKS);
        isNew = false;
        await show(...states);
      }
      return {
        ...hands((input) => use(stateOf([input]), stateOf([]))),
        async hold(...held) {
          await this.readyFor(held.at(-1));
          await use(stateOf(held));
        },
        unplug: () => show(null),
      };
    },
  };
}

/** A worker has one of each, made when a test first needs it. */
let cachedUrl, shared;

/** Any error in the console, or request to another origin, fails the test. */
export const test = base.extend({
  hasSound: [false, { option: true }],
  today: [TODAY, { option: true }],
  /** A new page, served by the launcher. Any option of a context but `viewport` needs one. */
  hasOwnPage: [false, { option: true }],
  baseURL: async ({ baseURL, hasOwnPage }, use) =>
    use(hasOwnPage ? baseURL : (cachedUrl ??= await serveCached(BUILT_GAME))),
  context: async ({ context, browser, baseURL, viewport, hasOwnPage }, use) => {
    if (hasOwnPage) return use(context);
    shared ??= await sharedPage(browser, baseURL);
    await shared.page.setViewportSize(viewport);
    await use(shared.page.context());
    await shared.wipe();
  },
  page: async ({ context }, use) => use(context.pages()[0] ?? (await context.newPage())),
  game: async ({ page, context, baseURL, hasSound, today }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith(baseURL) && !/^(data|blob):/.test(url)) faults.push(`Request to ${url}`);
    });
    await context.addInitScript(rigPage);
    await context.addInitScript(stopClock, today);
    if (!hasSound) await context.addInitScript(silencePage);
    await use(gameOn(page));
    expect(faults).toEqual([]);
  },
});
