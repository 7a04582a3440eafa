/** What a player of 0.2.0 finds, in French and in the largest text, where room is tightest. */
import { readdirSync, readFileSync } from 'node:fs';
import { STANDARD_PAD } from '../support/pads';
import { expect, test } from './player';
import { clippedElements } from './screen-faults';

const FOLDER = 'tests/released/4';

test.use({ today: '2026-12-31' });

async function upgrade(page, game, moreFrom?) {
  const items = JSON.parse(readFileSync(`${FOLDER}/local-storage.json`));
  const profile = JSON.parse(items['hallowmaze.profile']);
  const settings = {
    difficulty: 'normal',
    textSize: 140,
    highContrast: false,
    swapFaceButtons: false,
  };
  Object.assign(profile.settings, settings);
  items['hallowmaze.profile'] = JSON.stringify(profile);
  for (const id of readdirSync(`${FOLDER}/shelf`))
    items[`hallowmaze.shelf.${id}`] = readFileSync(`${FOLDER}/shelf/${id}`, 'latin1');
  await page.addInitScript((stored) => localStorage.length || Object.assign(localStorage, stored), {
    ...items,
    ...moreFrom?.(items),
  });
  await game.open();
  return async (text) => {
    await expect(game.top).toContainText(text);
    expect.soft(await page.evaluate(clippedElements)).toEqual([]);
  };
}

async function stepTo(game, hands, title) {
  const stepper = game.top.getByRole('spinbutton').first();
  await hands.goTo(stepper);
  for (let steps = 0; steps < 20 && !title.test(await stepper.innerText()); steps++)
    await hands.tap('right');
  await expect(stepper).toContainText(title);
}

test('closed tables are under Earlier rules, and a maze has those of its other selves', async ({
  page,
  game,
}) => {
  const sees = await upgrade(page, game);
  const pad = await game.plugIn(STANDARD_PAD);
  await pad.pick('Classement');
  await stepTo(game, pad, /Moisson/);
  await expect(game.top).not.toContainText(/740|150/);
  await stepTo(game, pad, /Défi/);
  await pad.tap('down');
  await sees('Anciennes règles');
  await pad.pick('Anciennes règles');
  await sees(/Arcade, sans anneaux.*7\s580/);
  await stepTo(game, pad, /Ancien défi/);
  await sees('Ancien défi');
  await stepTo(game, pad, /avant les riches filons/);
  await sees(/Zoé.*inachevée.*740/);
  await expect(game.top).not.toContainText('150');
  await stepTo(game, pad, /avant les raids/);
  await sees(/150\s380/);
  await pad.tap('back');
  await pad.tap('back');

  await pad.pick('Atelier', 'Porch', 'Classement');
  await expect(game.top).toContainText('Tel qu’il est');
  await expect(game.top).not.toContainText('580');
  await stepTo(game, pad, /Anciennes règles/);
  await sees(/2\s580/);
  await stepTo(game, pad, /Éclairé, anciennes règles/);
  await sees(/1\s700/);
  await stepTo(game, pad, /Anciennes règles/);
  await pad.goTo('Difficulté');
  await pad.tap('right');
  await sees('1 score d’ami en Normal');
});

test('a saved game says what it is, before it is carried on with or replaced', async ({
  page,
  game,
}) => {
  // The day's unfinished score, as if it had been made under today's rules.
  const sees = await upgrade(page, game, (items) => ({
    'hallowmaze.scores-daily-rules-3-2026-12-31-normal':
      items['hallowmaze.scores-daily-hour-2026-12-31-normal'],
  }));
  await game.click('Modes de jeu', 'Sans fin');
  const run = /Nuit 1 · 0:15 · 3\s020 points · Normale · 2 joueurs/;
  await sees(run);
  await game.click('Nouvelle');
  await sees(run);
  await game.click('Annuler', 'Retour', 'Moisson');
  await sees(/8\s520 points.*740 points|740 points.*8\s520 points/);
  await game.click('Retour', 'Défi');
  await sees(/2\s360 · inachevée/);
});

test('a run for two waits for its second player, who carries on with their own score', async ({
  page,
  game,
}) => {
  const sees = await upgrade(page, game);
  const pad = await game.plugIn(STANDARD_PAD);
  await game.click('Modes de jeu', 'Sans fin', 'Reprendre');
  await game.expectScreen('paused');
  await sees('On attend le joueur 2');
  const before = await game.snapshot();
  await game.look(600);
  await pad.tap('confirm');
  await game.click('Reprendre');
  await game.until((s, tick) => s.tick > tick, before.tick);
  const { heroes } = await game.snapshot();
  expect(heroes[1]).toMatchObject({ seat: 1, x: before.heroes[1].x, y: before.heroes[1].y });
});
