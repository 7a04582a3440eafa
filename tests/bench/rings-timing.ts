/** Bundled by rings.ts. */
import { createHuman } from '../../renderer/bot/human/human';
import { SKILLS } from '../../renderer/bot/human/skills';
import { blocksOf } from '../../renderer/maze/blocks';
import { boardOf } from '../../renderer/maze/board';
import { DOWN, LEFT, RIGHT, UP } from '../../renderer/maze/direction';
import { GREED } from '../../renderer/mechanics/greed/greed';
import { arcadePlan } from '../../renderer/modes/arcade/nights';
import { NIGHTS_ENGINE } from '../../renderer/modes/nights-mode';
import { withRings } from '../../renderer/modes/plans';
import { without } from '../../renderer/rules/mechanic';
import { advanceNights } from '../../renderer/rules/nights';
import { seconds } from '../../renderer/rules/units';
import { isOver } from '../../renderer/rules/world';
import { nudge, ringGameIn } from '../support/rings';

const PLANS = {
  rings: (night) => withRings(arcadePlan(night, 'normal')),
  plain: (night) => without(arcadePlan(night, 'normal'), GREED),
  allButRings: (night) => without(PLANS.rings(night), { id: 'rings' }),
};

const start = ({ kind, night, seed }) =>
  NIGHTS_ENGINE.start(
    { lastNight: night, plan: () => PLANS[kind](night) },
    { seed, firstNight: night },
  );

/** In microseconds of this process's own, so that what else the machine is doing counts for less. */
function cpuTimeOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/** The `regular` pilot's commands for one night, so that real play can be timed without it. */
export function recordNight(terms) {
  const [game, pilot] = [start(terms), createHuman(SKILLS.regular, terms.seed, 0)];
  const ticks = [];
  while (!isOver(game) && game.tick < seconds(120)) {
    ticks.push([pilot(game)]);
    advanceNights(game, ticks.at(-1));
  }
  return { ...terms, ticks };
}

/** Frozen ticks are timed but not counted. */
export function microsecondsATick(nights) {
  const games = nights.map(start);
  const spent = cpuTimeOf(() =>
    nights.forEach(({ ticks }, i) => {
      for (const commands of ticks) advanceNights(games[i], commands);
    }),
  );
  return spent / games.reduce((sum, { clock }) => sum + clock, 0);
}

/** Full of blocks of one tile, with a sweet in the far corner. */
function lattice(side) {
  const last = side - 2 - ((side + 1) % 2);
  const tiles = Array.from({ length: side * side }, (_, tile) => {
    const [x, y] = [tile % side, Math.floor(tile / side)];
    if (x === y && (x === 1 || x === last)) return x === 1 ? 'P' : '.';
    return x === 0 || y === 0 || x > last || y > last || (x % 2 === 0 && y % 2 === 0) ? '#' : ' ';
  }).join('');
  return { name: 'Lattice', width: side, height: side, tiles, heights: '0'.repeat(side * side) };
}

/** Returns a timer of the same way round twelve blocks in turn, in a maze of that size. */
export function ringingIn(side) {
  const game = ringGameIn(lattice(side), { lines: [8] });
  const saved = NIGHTS_ENGINE.save(game);
  const ticks = [];
  let rings = 0;
  for (let block = 0; block < 12; block++)
    for (const dir of [RIGHT, DOWN, LEFT, UP, RIGHT].flatMap((it) => [it, it]))
      for (let given = dir; given !== undefined || game.heroes[0].effort > 0; given = undefined) {
        rings += nudge(game, given).filter(({ type }) => type === 'ring-closed').length;
        ticks.push([{ dir: given, halts: given === undefined }]);
      }
  const time = () => {
    const games = Array.from({ length: 2 }, () => NIGHTS_ENGINE.restore(game.course, saved));
    // By the wall clock: the collector's other threads are still busy with a huge maze's restoring.
    const spent = games.map((it) => {
      const began = performance.now();
      for (const commands of ticks) advanceNights(it, commands);
      return performance.now() - began;
    });
    return (1000 * Math.min(...spent)) / ticks.length;
  };
  return { rings, time };
}

export function findBlocksIn(side) {
  const board = boardOf(lattice(side));
  const milliseconds = cpuTimeOf(() => blocksOf(board)) / 1000;
  return { milliseconds, blocks: blocksOf(board).all.length };
}
