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
import { createHarvest } from '../../../../tests/support/harvests';
import { LEFT, RIGHT } from '../../../maze/direction';
import { tileAt } from '../../../rules/movement';
import { snapshotOf } from '../../../rules/snapshot';
import { seconds } from '../../../rules/units';
import { hasPumpkin } from '../../../rules/world';
import { costOf, refusalFor } from './building';
import { awakeCrypts } from './crypts';
import { knownDeposit } from './deposits';
import { statusOf, yieldOf } from './extractors';
import { advanceHarvest } from './game';
import { openGoals } from './goals';
import { hauntedExtractors } from './haunting';

const amountOf = (game, seam) => knownDeposit(game, at(2), seam).amount;

describe('building', () => {
  test('sweets eaten pay for the first probe, and its goal for the first mine', () => {
    const game = field({});
    expect(refusalFor(game, 0, 'probe')).toBe('needs-sweets');
    goTo(game, at(16));
    expect(openGoals(game)[0].name).toBe('probe');
    work(game, 'probe');
    goTo(game, at(26));
    goTo(game, at(17));
    expect(refusalFor(game, 0, 'water-surface')).toBe('needs-ore');
    expect(work(game, 'ore-surface')[0]).toMatchObject({ type: 'built', tile: at(17) });
  });

  test('nothing tells of a deposit until it is probed, not even a refusal', () => {
    const game = field();
    goTo(game, at(3));
    expect(knownDeposit(game, at(4), 'ore-deep')).toBeNull();
    expect(refusalFor(game, 0, 'ore-deep')).toBe('not-probed');
    goTo(game, at(1));
    work(game, 'probe');
    expect(knownDeposit(game, at(8), 'ore-deep')).toEqual({ grade: 5, amount: 700, full: 700 });
    expect(knownDeposit(game, at(9), 'ore-deep')).toBeNull();
    goTo(game, at(3));
    expect(refusalFor(game, 0, 'ore-deep')).toBe('no-deposit');
  });

  test('a refusal gives its reason and costs nothing', () => {
    const game = field();
    expect(refusalFor(game, 1, 'probe')).toBe('no-hero');
    expect(refusalFor(game, 0, 'demolish')).toBe('nothing-here');
    work(game, 'probe');
    const before = { ...game.stock };
    expect(work(game, 'lantern')).toEqual([
      { type: 'work-refused', seat: 0, work: 'lantern', reason: 'occupied' },
    ]);
    expect(game.stock).toEqual(before);
    work(game, 'demolish');
    expect(refusalFor(game, 0, 'probe')).toBe('already-probed');
  });

  test('each one standing makes the next dearer, and taking it down returns half', () => {
    const game = field();
    leaveWorking(game, 'gas-deep');
    expect(costOf(game, 'gas-deep')).toMatchObject({ sweets: 100, ore: 40 });
    goTo(game, at(2));
    expect(work(game, 'demolish')).toContainEqual(
      expect.objectContaining({ refund: { sweets: 35, water: 0, gas: 0, ore: 5 } }),
    );
    expect(costOf(game, 'gas-deep')).toMatchObject({ sweets: 70, ore: 10 });
  });

  test('a building across the only way in bars nobody', () => {
    const game = field();
    leaveWorking(game, 'ore-surface');
    expect(game.board.lanes).toEqual(field().board.lanes);
    goTo(game, at(1));
    expect(tileAt(FIELD, game.heroes[0])).toBe(at(1));
  });
});

describe('seams', () => {
  test('an extractor fills up and waits for someone to collect', () => {
    const game = field();
    const mine = leaveWorking(game, 'ore-surface');
    wait(game, 200);
    expect([statusOf(game, mine), game.stock.ore]).toEqual(['full', RICH.ore]);
    goTo(game, at(3));
    expect([mine.held, game.stock.ore]).toEqual([0, RICH.ore + 40]);
  });

  test('surface ore runs out for good, and the deep layer is never touched', () => {
    const game = field();
    const mine = leaveWorking(game, 'ore-surface');
    goTo(game, at(3));
    const events = wait(game, 400);
    expect(events.filter(({ type }) => type === 'seam-exhausted')).toHaveLength(1);
    expect([statusOf(game, mine), game.stock.ore]).toEqual(['exhausted', RICH.ore + 300]);
    expect([amountOf(game, 'ore-surface'), amountOf(game, 'ore-deep')]).toEqual([0, 700]);
  });

  test('water comes back sooner than gas, and neither past what it first held', () => {
    const game = field();
    work(game, 'probe');
    game.drained['water-surface'][at(2)] = game.drained['gas-surface'][at(2)] = 80;
    wait(game, 60);
    expect([amountOf(game, 'water-surface'), amountOf(game, 'gas-surface')]).toEqual([380, 350]);
    wait(game, 300);
    expect([amountOf(game, 'water-surface'), amountOf(game, 'gas-surface')]).toEqual([400, 400]);
  });

  test('an extractor is slowed by another on its seam nearby, and by no other', () => {
    const game = field();
    leaveWorking(game, 'ore-deep');
    const yields = (seam) => [7, 8].map((x) => yieldOf(game, at(x), seam));
    expect([yields('ore-deep'), yields('ore-surface')]).toEqual([
      [32, 51],
      [48, 48],
    ]);
  });

  test('a planter turns water into a pumpkin, and another once that is eaten', () => {
    const game = field();
    leaveWorking(game, 'planter');
    wait(game, 60);
    expect([hasPumpkin(game, at(2)), game.stock.water]).toEqual([true, RICH.water - 10]);
    expect(goTo(game, at(1)).map(({ type }) => type)).toContain('pumpkin-eaten');
    wait(game, 17);
    expect([hasPumpkin(game, at(2)), game.stock.water]).toEqual([true, RICH.water - 20]);
  });
});

describe('ghosts', () => {
  const hunting = { ...WITH_A_GHOST, prowlPercent: 100, strollRadius: 0 };

  test('a lantern keeps them off for as long as the gas lasts', () => {
    const game = field({ ...RICH, gas: 8 }, hunting);
    work(game, 'lantern');
    const lives = game.lives;
    wait(game, 118);
    expect(game.lives).toBe(lives);
    const events = until(game, () => game.lives < lives);
    expect(events.map(({ type }) => type)).toContain('lantern-out');
    expect(game.dread.every((level) => level === 0)).toBe(true);
  });

  test('one chases only once it is near', () => {
    const game = field(RICH, hunting);
    until(game, () => snapshotOf(game).ghosts[0].mode === 'chase');
    const [ghost, hero] = [game.ghosts[0], game.heroes[0]];
    expect(Math.hypot(ghost.x - hero.x, ghost.y - hero.y)).toBeCloseTo(64, -0.7);
  });

  test('a haunted extractor stops until the hero comes, and the eyes go to the nearest crypt', () => {
    const game = field(RICH, { cryptsAtDusk: 2, mostHaunts: 1 });
    makeSafe(game);
    const well = leaveWorking(game, 'water-deep');
    until(game, () => hauntedExtractors(game).length > 0);
    const { held } = well;
    const ghost = game.ghosts[well.hauntedBy];
    wait(game, 30);
    expect([statusOf(game, well), well.held]).toEqual(['haunted', held]);
    goTo(game, at(3));
    expect([statusOf(game, well), ghost.state]).toEqual(['working', 'eyes']);
    until(game, () => ghost.state === 'reviving');
    expect(tileAt(FIELD, ghost)).toBe(at(6, 7));
  });

  test.each([
    [5, 0],
    [30, 1],
  ])('a pumpkin eaten on column %i leaves %i haunted', (column, left) => {
    const game = field(RICH, WITH_A_GHOST);
    makeSafe(game);
    leaveWorking(game, 'water-deep');
    until(game, () => hauntedExtractors(game).length > 0);
    game.lit = BEACONS.slice(0, 4);
    game.food[at(column)] = 'o';
    goTo(game, at(column));
    expect(hauntedExtractors(game)).toHaveLength(left);
  });
});

describe('the night', () => {
  test('a beacon takes all three resources, gives lives and wakes a crypt', () => {
    const game = field({ water: 10, gas: 10, ore: 9 }, { cryptsPerBeacon: 1 });
    goTo(game, BEACONS[0]);
    expect(game.lit).toEqual([]);
    game.stock.ore++;
    wait(game, 0.1);
    expect(game).toMatchObject({
      lit: [BEACONS[0]],
      lives: 5,
      stock: { water: 0, gas: 0, ore: 0 },
    });
    expect(awakeCrypts(game)).toHaveLength(1);
  });

  test('the last two beacons need the deep layers, and with no finale the fifth wins', () => {
    const game = field({ water: 3000, gas: 3000, ore: 3000 }, { finale: null });
    goTo(game, at(40));
    expect(game.lit).toHaveLength(3);
    for (const seam of ['water-deep', 'gas-deep', 'ore-deep']) game.tally.collected[seam] = 400;
    goTo(game, at(30));
    until(game, () => game.phase === 'won');
    expect(game.history.at(-1)).toMatchObject({ clock: game.clock, lit: 5, ...game.stock });
  });

  test('dawn ends it', () => {
    const game = field(RICH, { nightTicks: seconds(40) });
    const events = until(game, () => game.phase === 'lost');
    expect(events.map(({ type }) => type)).toEqual(['dawn-nears', 'dawn-nears', 'dawn-broke']);
    expect(game.history.map(({ clock }) => clock / 60)).toEqual([0, 10, 20, 30, 40]);
  });

  test('a caught hero comes back at the last beacon lit, and keeps everything', () => {
    const game = field({ water: 15, gas: 15, ore: 15 }, { ...WITH_A_GHOST, prowlPercent: 100 });
    goTo(game, BEACONS[0]);
    goTo(game, at(40));
    until(game, () => game.phase === 'death');
    until(game, () => game.phase === 'playing');
    expect([tileAt(FIELD, game.heroes[0]), game.stock.ore]).toEqual([BEACONS[0], 5]);
  });

  test('a friend joins beside the hero, builds from the same stock, and leaves', () => {
    const game = createHarvest({ seed: 1, difficulty: 'normal' });
    Object.assign(game.stock, RICH);
    until(
      game,
      () => game.clock > 20,
      () => ({ dir: game.tick % 2 ? LEFT : RIGHT }),
    );
    advanceHarvest(game, [{}, { join: 'hero' }]);
    advanceHarvest(game, [{}, { action: 'lantern' }]);
    expect(game.events[0]).toMatchObject({ type: 'built', seat: 1 });
    expect(game.stock.ore).toBe(RICH.ore - 3);
    expect(Math.abs(game.heroes[0].x - game.heroes[1].x)).toBeLessThan(15);
    advanceHarvest(game, [{}, { leave: true }]);
    expect(game.heroes).toHaveLength(1);
  });
});
