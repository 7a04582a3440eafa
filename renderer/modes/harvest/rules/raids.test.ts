import { describe, expect, test } from 'vitest';
import {
  at,
  BEACONS,
  field,
  goTo,
  makeSafe,
  RICH,
  until,
  wait,
  warned,
} from '../../../../tests/support/harvest-field';
import { seconds } from '../../../rules/units';
import { harvestTuning } from './tuning';

const TUNING = harvestTuning('normal');
const typesOf = (events) => events.map(({ type }) => type);

const sitOut = (game) => until(game, () => !game.raid);

describe('a raid', () => {
  test('gives half a minute of warning, then wrecks an unguarded extractor and plunders', () => {
    const game = warned();
    expect(game.raid.rifts).toMatchObject([{ target: at(2) }]);
    expect(typesOf(wait(game, 29))).not.toContain('raider-rose');
    expect(typesOf(sitOut(game))).toEqual(expect.arrayContaining(['wrecked', 'raid-ended']));
    expect([game.sites.has(at(2)), game.stock.water]).toEqual([false, 890 - 356]);
  });

  test('is held off by a lantern, which burns more gas for it', () => {
    const game = warned('lantern');
    wait(game, 29);
    const { gas } = game.stock;
    expect(typesOf(sitOut(game))).toContain('raid-repelled');
    expect(gas - game.stock.gas).toBeGreaterThan(2);
  });

  test('is broken by a planter', () => {
    const events = typesOf(sitOut(warned('planter')));
    expect(events).toEqual(expect.arrayContaining(['pumpkin-thrown', 'raid-repelled']));
  });

  test('never rises under a hero', () => {
    const game = warned();
    goTo(game, game.raid.rifts[0].tile);
    const events = typesOf(sitOut(game));
    expect(events).toContain('rift-stamped');
    expect(events).not.toContain('raider-rose');
  });

  test('wrecks nothing if the hero gets to the raider in time', () => {
    const game = warned();
    until(game, () => game.sites.get(at(2)).hauntedBy !== null);
    expect(typesOf([...goTo(game, at(2)), ...sitOut(game)])).toContain('raid-repelled');
  });
});

describe('the finale', () => {
  function smouldering(tuning?) {
    const beaconCosts = BEACONS.map(() => TUNING.beaconCosts[0]);
    const game = field(RICH, { beaconCosts, ...tuning });
    makeSafe(game);
    game.lit = BEACONS.slice(1);
    goTo(game, BEACONS[0]);
    return game;
  }

  test('is won by gathering embers, and not by waiting', () => {
    const game = smouldering();
    wait(game, 30);
    expect(game).toMatchObject({ phase: 'playing', finale: { blaze: 0 } });
    while (game.finale) goTo(game, game.finale.embers[0]);
    const { tick } = game;
    until(game, () => game.phase === 'won');
    expect(game.tick - tick).toBe(seconds(6));
  });

  test('is set back by a raider who reaches the fire', () => {
    const game = smouldering({ cryptsAtDusk: 1, beacon: { lightRadius: 0, probeRadius: 0 } });
    game.finale.blaze = 50;
    goTo(game, at(40));
    const { blaze } = game.finale;
    until(game, () => game.finale.blaze !== blaze);
    expect(game.finale.blaze).toBe(blaze - 5);
  });
});
