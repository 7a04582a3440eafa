import { describe, expect, test } from 'vitest';
import { LONG } from '../../../../tests/support/long';
import { drawingOf } from '../../../../tests/support/maze-files';
import { blockAt, blocksOf } from '../../blocks';
import { boardOf } from '../../board';
import { checkMaze } from '../../check';
import { objectivesIn } from '../../check-objective';
import { costsFrom } from '../../direction-table';
import { scrolls, TILE, tilesOfKind } from '../../maze';
import { exitsOf } from '../../moves';
import { createRandom, pick, randomBelow } from '../../random';
import { waysRound } from '../../ways-round';
import { ERRANDS } from './order';
import { rowsOf } from './outline';
import { ROADS, RUNS, TOWNS } from './silhouettes';
import { generateTown, type Place, type TownOrder } from './town';

const MARKS_OF: Record<Place, string> = {
  graveyard: '+',
  patch: 'Y',
  manor: 'X123',
  marsh: '<>^v',
  catacombs: '',
  hallows: '',
};
const PLACES = Object.keys(MARKS_OF) as Place[];
/** Of a lone hero's ring, with room to spare. */
const LONGEST_RING = 20;

/** Any 108 seeds in a row have every errand in every place at every size. */
function orderFor(seed: number): TownOrder {
  const random = createRandom(seed);
  const ghosts = Array.from({ length: 2 + randomBelow(random, 5) }, () =>
    pick(random, [...'GSNM']),
  );
  return {
    seed,
    errand: ERRANDS[seed % 6]!,
    place: PLACES[Math.floor(seed / 6) % 6]!,
    size: ([1, 2, 3] as const)[Math.floor(seed / 36) % 3]!,
    ghosts: ghosts.join(''),
  };
}

/** The names of the promises that its town breaks. */
function flawsOf(order: TownOrder): string[] {
  const { errand, place, size, ghosts } = order;
  const maze = generateTown(order);
  const board = boardOf(maze);
  const [blocks, ways] = [blocksOf(board), waysRound(board)];
  const marks = [...maze.tiles];
  const count = (wanted: string) => marks.filter((it) => wanted.includes(it)).length;
  const isSmall = (block) => block?.rim.length <= LONGEST_RING;
  const isRun = errand === 'outrun';
  const task = errand === 'keeper' && place === 'hallows' ? 'king' : errand;
  const walks = costsFrom(board.lanes, board.heroStarts);
  const promises = {
    valid: checkMaze(maze).length === 0,
    objective:
      objectivesIn(maze)[0]?.objective === (['gather', 'keeper'].includes(task) ? undefined : task),
    gate: count('E') === Number(['gather', 'escort', 'outrun'].includes(errand)),
    size: isRun
      ? scrolls(maze) && marks.length <= 2000
      : maze.width <= 30 + 5 * size && maze.height <= 20 + 2 * size,
    ghosts: isRun
      ? count('GSNM') === Math.min(10, 2 * ghosts.length)
      : `${marks.filter((it) => 'GSNM'.includes(it)).sort()}` === `${[...ghosts].sort()}`,
    firstGhostInCrypt: isRun || !board.outdoors.includes(board.ghostStarts[0]!),
    roomToBegin: board.ghostStarts.every((it) => walks[it]! < 0 || walks[it]! >= 5),
    firstRing: blocks.all.some(
      ({ rim }) =>
        rim.length <= 16 &&
        rim.includes(board.heroStarts[0]!) &&
        rim.every((it) => 'Pw'.includes(marks[it]!)),
    ),
    wisps: count('w') >= 40 && count('w') <= 110,
    pumpkins:
      count('o') === 4 &&
      tilesOfKind(maze, TILE.pumpkin).every((it) => exitsOf(board.lanes, it).length <= 2),
    everyRimCanBeFollowed: blocks.all.every(({ rim }, i) => ways[i]?.length <= rim.length),
    // The smallest town can lack room for the last.
    shrines: (errand === 'hallow' ? [8, size === 1 && 7] : [0]).includes(count('*')),
    thieves: count('T') === (errand === 'rescue' ? 5 : 0),
    shrinesCanBeRinged: tilesOfKind(maze, TILE.shrine).every((it) => isSmall(blockAt(blocks, it))),
    throneFitsKingAndLine: tilesOfKind(maze, TILE.king)
      .map((it) => blockAt(blocks, it)!)
      .every(({ tiles, rim }) => tiles.length === 25 && rim.length === 24),
    densOnSmallRims: tilesOfKind(maze, TILE.thief).every((den) =>
      blocks.all.some((it) => isSmall(it) && it.rim.includes(den)),
    ),
    placesRuleAlone: PLACES.every(
      (it) => count(MARKS_OF[it]) >= 4 === (it === place && MARKS_OF[it] !== ''),
    ),
    ballroom:
      errand !== 'keeper' ||
      place !== 'manor' ||
      (count('123') >= 4 &&
        blocks.all.filter(({ rim }) => rim.length >= 16 && rim.length <= 22).length >= 4),
  };
  return Object.entries(promises).flatMap(([name, isKept]) => (isKept ? [] : name));
}

function expectNoFlaws(from: number, to: number): void {
  for (let seed = from; seed < to; seed++) {
    const order = orderFor(seed);
    expect(flawsOf(order), JSON.stringify(order)).toEqual([]);
  }
}

test('every errand in every place, at every size, keeps every promise', () => {
  expectNoFlaws(0, 108);
});

test('so do thousands more', LONG, () => expectNoFlaws(108, 2160));

test('an order always gives the same town, and another seed another', () => {
  const order = orderFor(1);
  expect(generateTown(order)).toEqual(generateTown({ ...order }));
  expect(generateTown({ ...order, seed: 2 }).tiles).not.toBe(generateTown(order).tiles);
});

test('most towns have the same lanes in a mirror or upside down, and few have the same as another', () => {
  const lanes = Array.from({ length: 30 }, (_, seed) => {
    const maze = generateTown({ seed, place: 'hallows', errand: 'hallow', size: 2, ghosts: 'GG' });
    const rows = drawingOf(maze).map((row) => row.replace(/[^.woP]/g, ' ').replace(/\S/g, '.'));
    return rows.filter((row) => row.includes('.'));
  });
  const isSymmetrical = (rows: string[]) => {
    const mirrored = rows.map((row) => [...row].reverse().join(''));
    return [`${mirrored}`, `${mirrored.toReversed()}`].includes(`${rows}`);
  };
  expect(lanes.filter(isSymmetrical).length).toBeGreaterThan(22);
  expect(new Set(lanes.map(String)).size).toBeGreaterThan(28);
});

describe.each(Object.entries({ TOWNS, ROADS, RUNS }))('%s', (_, family) => {
  test('are drawn as rectangles, each with one start', () => {
    for (const [name, drawing] of Object.entries(family))
      for (const size of [1, 2, 3]) {
        const rows = rowsOf(drawing, size);
        expect(new Set(rows.map((row) => row.length)).size, name).toBe(1);
        expect(rows.join(''), name).toMatch(/^[.oabsCc]*P[.oabsCc]*$/);
      }
  });
});
