import { expect, test } from 'vitest';
import { createHarvest } from '../../../../tests/support/harvests';
import { SKILLS } from '../../../bot/human/skills';
import { advanceHarvest, saveHarvest } from '../rules/game';
import { SEAMS, tableOf } from '../rules/kinds';
import { seconds } from '../../../rules/units';
import { isOver } from '../../../rules/world';
import { createHarvestBot } from './bot';
import { createHarvestHuman } from './human';

function play(game, ticks, bot = createHarvestBot(0)) {
  while (game.tick < ticks && !isOver(game)) advanceHarvest(game, [bot(game)]);
  return game;
}

test.each([
  ['bot', () => createHarvestBot(0)],
  ['regular pilot', () => createHarvestHuman(SKILLS.regular, 4, 0)],
])('the %s plays the same whatever lies under the land that it never probed', (_, create) => {
  const setup = { seed: 4, difficulty: 'gentle' };
  const game = play(createHarvest(setup), seconds(90), create());
  const grades = tableOf(SEAMS, (seam) =>
    game.land.grades[seam].replace(/./g, (grade, tile) => (game.discovered[tile] ? grade : '9')),
  );
  const other = play(
    createHarvest({ ...setup, land: { ...game.land, grades } }),
    seconds(90),
    create(),
  );
  expect(game.buildings.length).toBeGreaterThan(2);
  expect(saveHarvest(other)).toEqual(saveHarvest(game));
});

test('one that never builds has nothing for a beacon, however well it runs', () => {
  const game = createHarvest({ seed: 4, difficulty: 'gentle' });
  for (const cost of Object.values(game.tuning.costs)) cost.first.sweets = Infinity;
  play(game, seconds(120));
  expect(game.stock.sweets).toBeGreaterThan(300);
  expect(game).toMatchObject({ lit: [], stock: { water: 0, gas: 0, ore: 0 } });
});
