import { expect, test } from 'vitest';
import { createHarvest } from '../../../../tests/support/harvests';
import { seconds } from '../../../rules/units';
import { createHarvestBot } from '../bot/bot';
import { advanceHarvest } from './game';
import { RESOURCES } from './kinds';

test('the history has every peak, and the very tick of each beacon', () => {
  const game = createHarvest({ seed: 1, difficulty: 'gentle' });
  const bot = createHarvestBot(0);
  const lightings = [];
  const peaks = { water: 0, gas: 0, ore: 0 };
  while (game.lit.length < 2 && game.tick < seconds(900)) {
    advanceHarvest(game, [bot(game)]);
    const hasLit = game.events.some(({ type }) => type === 'beacon-lit');
    if (hasLit) lightings.push(game.clock);
    for (const resource of RESOURCES) {
      const paid = hasLit ? game.tuning.beaconCosts[game.lit.length - 1].goods[resource] : 0;
      if (game.stock[resource] + paid <= peaks[resource]) continue;
      peaks[resource] = game.stock[resource] + paid;
      expect(Math.max(...game.history.map((sample) => sample[resource]))).toBe(peaks[resource]);
    }
  }
  const sampled = [1, 2].map((lit) => game.history.find((sample) => sample.lit === lit).clock);
  expect(sampled).toEqual(lightings);
});
