// @module-tag long
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createHarvest, savedGameOf } from '../../../../tests/support/harvests';
import { parseSavedGame } from '../../../runs/saved-game';
import { DIRECTIONS } from '../../../maze/direction';
import { createRandom, pick, randomBelow } from '../../../maze/random';
import { seconds } from '../../../rules/units';
import { costOf, placeBuilding } from './building';
import { advanceHarvest, restoreHarvest, saveHarvest } from './game';
import { GOODS, PURCHASES, SEAM_PARTS, SEAMS, tableOf, WORKS } from './kinds';
import { generateLand } from './land/generate';
import { harvestTuning } from './tuning';

const LAND = generateLand(2);
const TICKS = seconds(60);
const seeded = (numRuns) => ({ seed: 1, numRuns });

/** Rich, crowded and close to a beacon, so that a minute of random play meets every rule. */
function busyNight(seed) {
  const tuning = { ...harvestTuning('nightmare'), lives: 99, prowlPercent: 100, strollRadius: 3 };
  Object.assign(tuning, { hauntEveryTicks: seconds(2), planter: { water: 6, growSeconds: 2 } });
  tuning.lantern.secondsPerGas = 8;
  Object.assign(tuning.raids, { warningTicks: seconds(5), wreckTicks: 10, draught: 0 });
  tuning.market.courier.leastLoad = 1;
  const land = { ...LAND, beacons: LAND.beacons.with(0, LAND.maze.tiles.indexOf('P') + 3) };
  const game = createHarvest({
    seed,
    difficulty: 'nightmare',
    land,
    tuning,
    roles: ['hero', 'hero'],
  });
  Object.assign(game.stock, { sweets: 2500, water: 40, gas: 20, ore: 400 });
  const quarry = LAND.maze.tiles.indexOf('P') - 3 * LAND.maze.width;
  game.discovered[quarry] = 1;
  placeBuilding(game, quarry, 'ore-surface', costOf(game, 'ore-surface'));
  return game;
}

/** Three players who wander, build, take down, join and leave. */
function randomPlay(seed) {
  const random = createRandom(seed);
  const oneIn = (count) => randomBelow(random, count) === 0;
  const dirs = [0, 1, 2];
  return Array.from({ length: TICKS }, () =>
    dirs.map((_, seat) => ({
      dir: oneIn(20) ? (dirs[seat] = pick(random, DIRECTIONS)) : dirs[seat],
      action: oneIn(25) ? pick(random, oneIn(8) ? PURCHASES : WORKS) : undefined,
      join: oneIn(300) ? (seat === 2 && oneIn(2) ? 'ghost' : 'hero') : undefined,
      leave: oneIn(900),
    })),
  );
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** All of a good in the stock, in extractors, in the air and underground, less what the land first held. */
function worthOf({ stock, buildings, couriers, drained }, good) {
  const seams = SEAMS.filter((seam) => SEAM_PARTS[seam].resource === good);
  const held = buildings.filter(({ kind }) => seams.includes(kind)).map(({ held }) => held);
  held.push(...couriers.map(({ load }) => (seams.includes(load?.seam) ? load.amount : 0)));
  return stock[good] + sum(held) - sum(seams.flatMap((seam) => Object.values(drained[seam])));
}

/** Plays a tick, and returns by how much the manual's rules say that each good has changed. */
function accountFor(game, commands) {
  const { tuning, clock } = game;
  const progressBefore = new Map(game.buildings.map((building) => [building, building.progress]));
  const drainedBefore = tableOf(SEAMS, (seam) => Object.keys(game.drained[seam]).length);
  advanceHarvest(game, commands);

  const change = tableOf(GOODS, () => 0);
  const add = (goods, sign) => GOODS.forEach((good) => (change[good] += sign * (goods[good] ?? 0)));
  for (const event of game.events) {
    if (event.type === 'sweet-eaten') change.sweets++;
    if (event.type === 'goal-met') change.sweets += event.sweets;
    if (event.type === 'raid-repelled') change.sweets += event.sweets;
    if (event.type === 'bought') change.sweets -= event.sweets;
    if (event.type === 'wrecked') change[event.resource] -= event.amount;
    if (event.type === 'load-lost') change[SEAM_PARTS[event.seam].resource] -= event.amount;
    if (event.type === 'built') add(event.paid, -1);
    if (event.type === 'demolished') add(event.refund, 1);
    if (event.type === 'beacon-lit') add(tuning.beaconCosts[event.lit - 1].goods, -1);
  }
  for (const building of game.buildings) {
    const restarted = building.progress > (progressBefore.get(building) ?? 0);
    if (restarted && building.kind === 'planter') change.water -= tuning.planter.water;
    if (restarted && building.kind === 'lantern') change.gas--;
  }
  for (const seam of SEAMS) {
    const refills =
      game.clock > clock && game.clock % seconds(tuning.seams[seam].refillSeconds) === 0;
    if (refills) change[SEAM_PARTS[seam].resource] += drainedBefore[seam];
  }
  return change;
}

test('nothing is created or lost but by the stated rules, and no amount goes negative', () => {
  const seen = new Set();
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const game = busyNight(seed);
      const books = { ...game.stock };
      const faultAt = randomPlay(seed).findIndex((commands) => {
        const change = accountFor(game, commands);
        for (const { type } of game.events) seen.add(type);
        const amounts = SEAMS.flatMap((seam) =>
          Object.entries(game.drained[seam]).flatMap(([tile, drained]) => [
            drained,
            LAND.grades[seam][tile] * game.tuning.seams[seam].perGrade - drained,
          ]),
        );
        amounts.push(...Object.values(game.stock), ...game.buildings.map(({ held }) => held));
        return (
          GOODS.some((good) => (books[good] += change[good]) !== worthOf(game, good)) ||
          amounts.some((amount) => !Number.isInteger(amount) || amount < 0)
        );
      });
      expect(faultAt).toBe(-1);
    }),
    seeded(10),
  );
  const rules = [
    'collected',
    'demolished',
    'pumpkin-grown',
    'lantern-out',
    'haunt-ended',
    'beacon-lit',
    'delivered',
    'raider-rose',
  ];
  expect([...seen]).toEqual(expect.arrayContaining(rules));
});

test('a game goes the same with the broad phase as with every pair tested', () => {
  let meetings = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const [broad, everyPair] = [busyNight(seed), busyNight(seed)];
      // With every crypt awake from the start, only the core's collisions use the occupancy.
      for (const game of [broad, everyPair])
        game.land = { ...game.land, crypts: LAND.crypts.slice(0, 3) };
      everyPair.occupancy = null;
      for (const commands of randomPlay(seed)) {
        advanceHarvest(broad, commands);
        advanceHarvest(everyPair, commands);
        meetings += broad.events.filter(({ type }) => /caught|bitten/.test(type)).length;
      }
      expect(saveHarvest(broad)).toEqual(saveHarvest(everyPair));
    }),
    seeded(8),
  );
  expect(meetings).toBeGreaterThan(20);
});

test('a game saved and resumed on any ticks ends the same as one played straight through', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.array(fc.integer({ min: 0, max: 59 }), { minLength: 3, maxLength: 5 }),
      (seed, pauses) => {
        const straight = busyNight(seed);
        let resumed = busyNight(seed);
        randomPlay(seed).forEach((commands, tick) => {
          if (pauses.includes(tick / 61)) {
            const { plans, states } = parseSavedGame(savedGameOf(resumed));
            resumed = restoreHarvest(plans[0], states[0]);
          }
          advanceHarvest(straight, commands);
          advanceHarvest(resumed, commands);
        });
        expect(saveHarvest(resumed)).toEqual(saveHarvest(straight));
        expect(resumed.dread.join()).toBe(straight.dread.join());
      },
    ),
    seeded(8),
  );
});
