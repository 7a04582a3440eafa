import { FREEZE_TICKS } from '../../renderer/rules/tuning';
import { STANDARD_PAD } from '../support/pads';
import { gameCode } from './game-code';
import { expect, test } from './player';

test('each player’s Special button lights for that player alone @long', async ({ page, game }) => {
  const save = gameCode.savedRun(
    {},
    (it) => it.phase === 'cleared' && it.tick - it.phaseStartedAt >= FREEZE_TICKS.cleared - 5,
  );
  await game.open((profile) => (profile.savedGames.endless = save));
  await game.click('Ways to play', 'Endless', 'Carry on');
  await game.until((s) => s.screen === 'choice');
  await game.look(60);
  await game.beat();
  await game.top.getByRole('button').first().click();
  const pad = await game.plugIn(STANDARD_PAD);
  await pad.tap('confirm');
  await game.until((s) => s.phase === 'playing' && s.heroes.length === 2);

  const buttons = page.locator('.special-button');
  await expect(buttons).toHaveText([/^1X/, /^2Y/]);
  await buttons.first().click();
  await game.pass(2);
  await expect(buttons.first()).not.toHaveClass(/ready/);
  await expect(buttons.last()).toHaveClass(/ready/);
  await pad.tap('extra');
  await expect(buttons.last()).not.toHaveClass(/ready/);
});
