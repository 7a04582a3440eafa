/** A small field for Harvest's rules, and ways to get about in it. */
import { Errand } from '../../renderer/bot/errand';
import { tilesOfKind } from '../../renderer/maze/maze';
import { advanceHarvest } from '../../renderer/modes/harvest/rules/game';
import { SEAMS, tableOf } from '../../renderer/modes/harvest/rules/kinds';
import { harvestTuning } from '../../renderer/modes/harvest/rules/tuning';
import { snapshotOf } from '../../renderer/rules/snapshot';
import { seconds } from '../../renderer/rules/units';
import { mazeOf } from './games';
import { createHarvest } from './harvests';

export const FIELD = mazeOf(`
  ##########################################
  #P.......................................#
  # ############## ################### ### #
  # ############## ################### #G# #
  # ############## ################### #-# #
  #                                        #
  ######-###################################
  ######G###################################
  ##########################################`);
export const at = (x, y = 1) => y * FIELD.width + x;
export const BEACONS = [20, 24, 28, 32, 36].map((x) => at(x));
export const RICH = { sweets: 900, water: 900, gas: 900, ore: 900 };
export const WITH_A_GHOST = { cryptsAtDusk: 1 };

/** Every seam is grade 5 but for column 3, which is barren. No crypt wakes unless `tuning` says. */
export function field(stock = RICH, tuning = {}) {
  const grades = Array.from(FIELD.tiles, (_, tile) => (tile === at(3) ? 0 : 5)).join('');
  const game = createHarvest({
    seed: 1,
    difficulty: 'normal',
    land: {
      maze: FIELD,
      scenery: FIELD.heights,
      grades: tableOf(SEAMS, () => grades),
      beacons: BEACONS,
      crypts: tilesOfKind(FIELD, 'G'),
    },
    tuning: {
      ...harvestTuning('normal'),
      cryptsAtDusk: 0,
      cryptsPerBeacon: 0,
      ghostsPerCrypt: 1,
      ...tuning,
    },
  });
  Object.assign(game.stock, stock);
  until(game, () => game.phase === 'playing');
  return game;
}

export function until(game, isDone, command = () => ({})) {
  const events = [];
  for (let ticks = 0; !isDone(); ticks++) {
    if (ticks > seconds(1600))
      throw new Error(`Still waiting: ${JSON.stringify(snapshotOf(game))}`);
    advanceHarvest(game, [command()]);
    events.push(...game.events);
  }
  return events;
}

export function wait(game, count) {
  const end = game.clock + seconds(count);
  return until(game, () => game.clock >= end);
}

export function goTo(game, tile) {
  const errand = new Errand(tile);
  const next = () => errand.commandFor(game, game.heroes[0]);
  return until(game, () => next() === null || game.phase === 'cleared', next);
}

export function work(game, ...works) {
  for (const one of works) advanceHarvest(game, [{ action: one }]);
  return game.events;
}

/** Builds on column 2, and walks out of reach. */
export function leaveWorking(game, kind) {
  work(game, 'probe');
  goTo(game, at(2));
  work(game, kind);
  goTo(game, at(6));
  return game.sites.get(at(2));
}

export const makeSafe = (game) => (game.heroes[0].safeUntil = Infinity);

/** A well on column 2 and any defences beside it, with the first beacon just lit and one raider due. */
export function warned(...defences) {
  const usual = harvestTuning('normal');
  const raids = { ...usual.raids, raiders: [1] };
  const beaconCosts = usual.beaconCosts.with(1, { goods: RICH, deep: 999 });
  const game = field(RICH, { cryptsAtDusk: 1, mostHaunts: 0, raids, beaconCosts });
  makeSafe(game);
  leaveWorking(game, 'water-surface');
  defences.forEach((kind, i) => {
    goTo(game, at(4 + i));
    work(game, kind);
  });
  goTo(game, BEACONS[0]);
  return game;
}
