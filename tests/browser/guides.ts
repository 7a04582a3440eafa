/** The two ways to take the tour. Each does the same things, with nothing but its own device. */
import { expect } from './player';

export function byMouse(page, game) {
  return {
    pick: (item) => item.click(),
    back: () =>
      game.top
        .locator(':is(.actions, header, .transport, .hub, .scene-buttons) button')
        .last()
        .click(),
    pause: () => page.locator('.pause-button').click(),
    openWheel: () => page.locator('.action-bar p').first().click(),
    async setOff() {
      const { x, y, width, height } = await page.locator('.stage canvas').boundingBox();
      // Far from any start, so that the way there has sweets on it.
      await page.mouse.click(x + width / 4, y + height / 4);
    },
  };
}

/** It also checks that going back returns the focus to where it was. */
export function byPad(page, game, pad) {
  const openers = [];
  const layers = () => page.locator('.layer').count();
  const isFocused = (item) => item.evaluate((element) => element === document.activeElement);
  const leaveCanvas = async () =>
    (await game.top.locator('[role=application]:focus').count()) > 0 && pad.tap('back');
  return {
    async pick(item) {
      await item.waitFor();
      await leaveCanvas();
      if ((await game.snapshot()).screen === 'wheel')
        while (!(await isFocused(item))) await pad.tap('right');
      await pad.goTo(item);
      openers[await layers()] = await item.elementHandle();
      await game.beat();
      await pad.tap('confirm');
    },
    async back() {
      await leaveCanvas();
      const before = await layers();
      await pad.tap('back');
      const after = await layers();
      const opener = after < before && openers[after];
      if (opener && (await opener.isVisible()))
        expect.soft(await isFocused(opener), await opener.textContent()).toBe(true);
      openers.length = after;
    },
    pause: () => pad.tap('pause'),
    openWheel: () => pad.tap('confirm'),
    setOff: () => game.roamUntil((s) => s.score >= 30, pad),
  };
}
