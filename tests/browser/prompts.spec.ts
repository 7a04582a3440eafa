import { STANDARD_PAD } from '../support/pads';
import { expect, test } from './player';
import { livedIn } from './tour';

test('the shoulder buttons turn pages, and the focus stays unless its item goes', async ({
  game,
}) => {
  await game.open(livedIn);
  const pad = await game.plugIn(STANDARD_PAD);
  const pager = game.top.getByRole('group', { name: 'Page' });
  await pad.pick('Workshop');
  await expect(pager).toHaveText('LB1 / 2RB');
  await pad.tap('next');
  await expect(pager).toContainText('2 / 2');
  await expect(game.item('New maze')).toBeFocused();
  await pad.goTo(game.top.locator('.card'));
  await pad.tap('previous');
  await expect(pager).toContainText('1 / 2');
  await expect(game.item('Previous')).toBeFocused();
  await pad.goTo('Undo delete');
});

test('in the editor each prompt says what its button will do', async ({ game }) => {
  await game.open();
  const pad = await game.plugIn(STANDARD_PAD);
  const expectPrompts = (words) =>
    expect(game.top.locator('.prompts')).toHaveText(words, { useInnerText: true });
  await pad.pick('Workshop', 'New maze');
  await expectPrompts(/^A\s*Sweet.*B\s*Tools$/s);
  await pad.tap('back');
  await expectPrompts(/^A\s*Select.*B\s*Back$/s);

  await pad.pick('Details', 'Name');
  await expectPrompts(/Y\s*Erase\s*Start\s*Done/);
  for (const input of ['extra', 'pause']) await pad.tap(input);
  await expect(game.item('Name')).toHaveText('Name Untitle');
});

test('whoever plays by mouse is told how to steer and dash with it, and of no menu’s keys', async ({
  page,
  game,
}) => {
  await game.open();
  await game.click('Ways to play', /^Versus/);
  await expect(game.top).toContainText(/Right-click\s*Dash/);
  await expect(game.top.locator('.prompts')).toBeHidden();
  await page.keyboard.press('Shift');
  await expect(game.top.locator('.prompts')).toBeVisible();
  await game.click('Back', 'Back', /^Play/);
  await game.untilText(game.top.locator('.tutor'), /Click\s*Steer/);
});

test('larger text takes a hint no farther over the maze', async ({ page, game }) => {
  await game.open();
  await game.click(/^Play/);
  await game.untilText(game.top.locator('.tutor'), 'Steer');
  async function overlapAt(size) {
    await page
      .locator('html')
      .evaluate((html, to) => html.style.setProperty('--text-size', to), size);
    const stage = await page.locator('.stage').boundingBox();
    return stage.y + stage.height - (await page.locator('.tutor:has(p)').boundingBox()).y;
  }
  const usual = await overlapAt('1');
  expect(await overlapAt('1.4')).toBeLessThan(usual + 2);
});
