import { FREEZE_TICKS } from '../../renderer/rules/tuning';
import { hallowmaze, jsonLines } from '../cli/hallowmaze';
import { STANDARD_PAD } from '../support/pads';
import { gameCode } from './game-code';
import { expect, test } from './player';

/** A run that was put down so many ticks before its first cards are dealt. */
function beforeTheCards(ticks) {
  const save = gameCode.savedRun(
    {},
    (game) =>
      game.phase === 'cleared' && game.tick - game.phaseStartedAt >= FREEZE_TICKS.cleared - ticks,
  );
  return (profile) => (profile.savedGames.endless = save);
}

test('by pad: a held direction and a hasty press pick nothing, and the card taken works', async ({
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
  await pad.hold('right', 'confirm');
  await pad.hold('right');
  await game.look(60);
  const { screen, offer } = await game.snapshot();
  expect(screen).toBe('choice');
  await expect(game.top.getByRole('button').first()).toBeFocused();

  await pad.tap('confirm');
  await game.until((s) => s.phase === 'playing');
  expect(await game.snapshot()).toMatchObject({ night: 2, cards: [offer[0]] });
  await expect(game.top.locator('.special-button')).toHaveClass(/ready/);
  await expect(
    game.top.getByRole('list', { name: 'Your cards' }).getByRole('listitem'),
  ).toHaveCount(1);
  await pad.tap('extra');
  await expect(game.top.locator('.special-button')).not.toHaveClass(/ready/);
});

test('a run left at the cards comes back to them, and its replay is vouched for and raced @long', async ({
  page,
  game,
}) => {
  await game.open(beforeTheCards(5));
  await game.click('Ways to play', 'Endless', 'Carry on');
  await game.until((s) => s.screen === 'choice');
  const { offer } = await game.snapshot();
  await page.keyboard.press('Escape');
  await game.click('Resume');
  await game.expectScreen('choice');

  await game.reload();
  await game.click('Ways to play', 'Endless', 'Carry on');
  await game.expectScreen('choice');
  await game.click(/^Trick/);
  await game.pass(12);
  expect(await game.snapshot()).toMatchObject({ night: 2, cards: [offer[2]] });

  await game.reload();
  await game.click('Top ten', 'Recent games', 'Endless');
  const [download] = await Promise.all([page.waitForEvent('download'), game.click('Export')]);
  const [verdict] = jsonLines(hallowmaze('.', 'verify', await download.path(), '--json'));
  expect(verdict).toMatchObject({ ok: true, mode: 'endless' });
  // The second press agrees to give up the saved run for the race.
  await game.click('Race', 'Race');
  await game.expectScreen('game');
  await expect(game.top).toContainText('Rival');
});
