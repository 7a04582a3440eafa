import { describe, expect, test } from 'vitest';
import {
  at,
  BEACONS,
  field,
  FIELD,
  goTo,
  leaveWorking,
  makeSafe,
  RICH,
  until,
  wait,
  WITH_A_GHOST,
  work,
} from '../../../../tests/support/harvest-field';
import { sendHome } from '../../../rules/crypt';
import { tileAt } from '../../../rules/movement';
import { yieldOf } from './extractors';
import { advanceHarvest } from './game';
import { UPGRADE_PAIRS } from './kinds';
import { refusalToSell } from './market';
import { harvestTuning } from './tuning';

test.each(UPGRADE_PAIRS)('%s rule out %s', (first, second) => {
  const game = field();
  work(game, first);
  const { sweets } = game.stock;
  expect(work(game, second)).toMatchObject([{ reason: 'ruled-out' }]);
  expect(work(game, first)).toMatchObject([{ reason: 'owned' }]);
  expect([game.upgrades, game.stock.sweets]).toEqual([[first], sweets]);
});

test('drills quicken only the deep, and mirrors widen a lantern that already burns', () => {
  const game = field();
  work(game, 'probe', 'demolish', 'lantern');
  expect(game.dread[at(7)]).toBe(0);
  work(game, 'drills', 'mirrors');
  expect(['ore-deep', 'ore-surface'].map((seam) => yieldOf(game, at(2), seam))).toEqual([67, 48]);
  expect(game.dread[at(7)]).toBeGreaterThan(0);
  work(game, 'demolish');
  expect(game.dread.every((level) => level === 0)).toBe(true);
});

test('a trip goes from one hearth to another, and takes everyone', () => {
  const game = field({ sweets: 100, water: 10, gas: 10, ore: 10 });
  const refusals = () => ['trip-0', 'trip-1'].map((trip) => refusalToSell(game, 0, trip));
  expect(refusals()).toEqual(['here-already', 'not-lit']);
  goTo(game, BEACONS[0]);
  goTo(game, at(12));
  expect(refusals()).toEqual(['no-hearth', 'no-hearth']);
  goTo(game, BEACONS[0]);
  advanceHarvest(game, [{}, { join: 'hero' }]);
  work(game, 'trip-0');
  expect(game.heroes.map((hero) => tileAt(FIELD, hero))).toEqual([at(1), at(1)]);
});

test('a night without a market sells nothing', () => {
  const game = field(RICH, { market: null });
  work(game, 'courier', 'wings', 'trip-0');
  expect(game).toMatchObject({ couriers: [], upgrades: [], stock: RICH });
});

describe('a courier', () => {
  test('empties an extractor into the stock, and that counts as collected', () => {
    const game = field();
    leaveWorking(game, 'water-deep').held = 50;
    work(game, 'courier');
    until(game, () => game.stock.water > RICH.water);
    expect([game.stock.water, game.tally.collected['water-deep']]).toEqual([RICH.water + 30, 30]);
  });

  function robbed() {
    const { market } = harvestTuning('normal');
    market.courier.robbedWithin = 300;
    const game = field(RICH, { ...WITH_A_GHOST, mostHaunts: 0, market });
    makeSafe(game);
    const well = leaveWorking(game, 'water-deep');
    well.held = 50;
    work(game, 'courier');
    until(game, () => game.couriers[0].thief !== null);
    well.held = 0;
    return game;
  }

  test('that is robbed loses its load in the end', () => {
    const game = robbed();
    wait(game, 21);
    expect(game).toMatchObject({ couriers: [{ thief: null, load: null }], stock: { water: 900 } });
  });

  test('brings its load home after all if the thief is bitten', () => {
    const game = robbed();
    sendHome(game, game.ghosts[0]);
    game.tuning.market.courier.robbedWithin = 0;
    wait(game, 20);
    expect(game.stock.water).toBe(930);
  });
});
