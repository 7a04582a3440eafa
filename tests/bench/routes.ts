import EasyStar from 'easystarjs';
import { createRandom, pick, randomBelow } from '../../renderer/maze/random';
import { lanesOf, WALKER } from '../../renderer/maze/moves';
import { RouteFinder } from '../../renderer/maze/route-finder';
import { median, report } from './report';

const SIDE = 101;
const QUERIES = 500;
const ROUNDS = 9;

/** One-tile corridors dug depth first, then a tenth of the walls between them knocked through. */
function mazeWithLoops(random) {
  const tiles = Array(SIDE * SIDE).fill('#');
  const isCell = (tile) => tile > SIDE && tile < SIDE * (SIDE - 1) && (tile % SIDE) % 2 === 1;
  for (const stack = [SIDE + 1]; stack.length > 0;) {
    const here = stack.at(-1);
    tiles[here] = '.';
    const steps = [1, -1, SIDE, -SIDE].filter(
      (step) => isCell(here + 2 * step) && tiles[here + 2 * step] === '#',
    );
    if (steps.length === 0) {
      stack.pop();
      continue;
    }
    const step = pick(random, steps);
    tiles[here + step] = '.';
    stack.push(here + 2 * step);
  }
  for (let y = 1; y < SIDE - 1; y++) {
    for (let x = 1 + (y % 2); x < SIDE - 1; x += 2)
      if (randomBelow(random, 10) === 0) tiles[y * SIDE + x] = '.';
  }
  return {
    name: '',
    width: SIDE,
    height: SIDE,
    tiles: tiles.join(''),
    heights: '0'.repeat(SIDE * SIDE),
  };
}

export function benchRoutes() {
  const random = createRandom(1);
  const maze = mazeWithLoops(random);
  const open = [...maze.tiles].flatMap((kind, tile) => (kind === '.' ? [tile] : []));
  const pairs = Array.from({ length: QUERIES }, () => [pick(random, open), pick(random, open)]);

  const finder = new RouteFinder(maze, lanesOf(maze, WALKER));
  const easy = new EasyStar.js();
  easy.setGrid(
    maze.tiles.match(/.{101}/g).map((row) => [...row].map((kind) => Number(kind === '#'))),
  );
  easy.setAcceptableTiles([0]);
  easy.enableSync();
  const contenders = {
    ours: (from, to) => finder.find(from, to).route.cost,
    easystarjs(from, to) {
      let cost;
      const place = (tile) => [tile % SIDE, Math.floor(tile / SIDE)];
      easy.findPath(...place(from), ...place(to), (path) => (cost = Math.max(0, path.length - 1)));
      easy.calculate();
      return cost;
    },
  };

  const times = { ours: [], easystarjs: [] };
  const totals = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, find] of Object.entries(contenders)) {
      const start = performance.now();
      totals.add(pairs.reduce((sum, [from, to]) => sum + find(from, to), 0));
      times[name].push(((performance.now() - start) * 1000) / QUERIES);
    }
  }
  if (totals.size !== 1) throw new Error('The two route finders disagree.');
  console.log(
    `Routes on a ${SIDE}×${SIDE} maze with loops, median of ${ROUNDS} rounds of ${QUERIES}`,
  );
  report('Ours', median(times.ours), 'µs');
  report('easystarjs', median(times.easystarjs), 'µs');
  report('Times faster', median(times.easystarjs) / median(times.ours), '');
}
