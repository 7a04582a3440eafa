import { expect, test } from './player';

const ROWS = ['0000000', '1111111', '1222221', '1111111'];
const MAP = `<map width="7" height="4" tilewidth="8" tileheight="8">
  <tileset firstgid="1" source="sets/yard.tsx"/>
  <layer><data encoding="csv">${[...ROWS.join('')].join()}</data></layer>
</map>`;
const TILESET =
  '<tileset tilewidth="8"><tile id="0" type="hedge"/><tile id="1" type="dot"/></tileset>';

test('a map chosen with its tileset is made playable by one press', async ({ page, game }) => {
  await game.open();
  await game.click('Workshop');
  const choosing = page.waitForEvent('filechooser');
  await game.click('Open');
  const file = (name, text) => ({ name, mimeType: 'text/xml', buffer: Buffer.from(text) });
  await (await choosing).setFiles([file('yard.tsx', TILESET), file('yard.tmx', MAP)]);
  await game.expectScreen('tiled');
  await expect(game.item('Tile 1 hedge')).toBeVisible();
  const status = game.top.getByRole('status');
  await expect(status).toContainText('no hero start');
  await game.click('Add what it lacks');
  await expect(status).toContainText('Added a hero start');
  await game.click('Import', /^Play/);
  expect(await game.snapshot()).toMatchObject({ screen: 'game', sweets: 4 });
});

test('a layout is offered what it lacks, which can be undone', async ({ game }) => {
  await game.open();
  await game.drop('bare.lay', '%%%%%%\n%    %\n%%%%%%');
  await game.expectScreen('import');
  const status = game.top.getByRole('status');
  await game.keyboard.pick('Add what it lacks');
  await expect(status).toContainText('Added 3 sweets');
  await game.keyboard.pick('Undo');
  await expect(status).toContainText('no hero start');
  await game.click('Add what it lacks', 'Import', /^Play/);
  expect(await game.snapshot()).toMatchObject({ screen: 'game', sweets: 3 });
});
