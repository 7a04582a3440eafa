import { expect, test } from 'vitest';
import { mazeOf } from '../../tests/support/games';
import { blocksInside, blocksOf } from '../maze/blocks';
import { boardOf } from '../maze/board';
import { mazeFrom } from '../maze/generator/recipe';
import { RINGS } from '../mechanics/rings/rings';
import { surveyRings } from './ring-survey';

const { grace, rimPerSleeper } = RINGS.usual;
const waysIn = (drawing) => surveyRings(mazeOf(drawing)).all.map(({ way }) => way.length);

/** Rims of 8, 10 and 24, with so many wisps along the top. */
function ladder(wisps) {
  const top = 'w'.repeat(wisps).padEnd(15, '.');
  return surveyRings(
    mazeOf(`
      ##################
      #P${top}#
      #.#.##.#########.#
      #................#
      ##################`),
  );
}

test('a block takes its rim less the grace, and what it frees buys the next', () => {
  const enough = Math.max(8 - grace, 10 - grace - Math.floor(8 / rimPerSleeper));
  const survey = ladder(enough);
  expect(survey.all.map(({ takes }) => takes)).toEqual([8 - grace, 10 - grace, 24 - grace]);
  expect(survey.all.map(({ reach }) => reach)).toEqual(['within', 'within', 'short']);
  expect(survey).toMatchObject({ blocks: 3, ringable: 2, fewestWisps: 8 - grace });
  expect(ladder(7 - grace)).toMatchObject({ ringable: 0, fewestWisps: 8 - grace });
});

test('a block whose rim the currents forbid takes the wider way that they allow', () => {
  expect(
    waysIn(`
      ########
      #Pw....#
      #v#v##.#
      #......#
      ########`),
  ).toEqual([14, 10]);
});

test('a tunnel is no way round', () => {
  const { all, fewestWisps } = surveyRings(
    mazeOf(`
      ##.##
      #Pw.#
      #v#v#
      #...#
      ##.##`),
  );
  expect([all[0].reach, fewestWisps]).toEqual(['barred', null]);
});

test('a way may cut across a bay', () => {
  expect(
    waysIn(`
      #######
      #Pw...#
      #.#.#.#
      #.#.#.#
      #.###.#
      #.....#
      #######`),
  ).toEqual([16]);
  expect(
    waysIn(`
      #########
      #Pw.....#
      #.#...#.#
      #.#...#.#
      #.#####.#
      #.......#
      #########`),
  ).toEqual([20]);
});

test('every way holds its block, and every label is on it', () => {
  for (let seed = 0; seed < 20; seed++) {
    const maze = mazeFrom({ seed, width: 33, height: 21, features: ['wisps', 'currents'] });
    const blocks = blocksOf(boardOf(maze));
    surveyRings(maze).all.forEach(({ way, middle }, place) => {
      expect(blocksInside(blocks, way)).toContain(blocks.all[place]);
      expect(blocks.owners[Math.floor(middle.y) * maze.width + Math.floor(middle.x)]).toBe(place);
    });
  }
});

test('there is none without wisps or on the roofs, and a draft with no hero has no blocks', () => {
  expect(surveyRings(mazeOf('#P.+#'))).toBe(null);
  expect(surveyRings({ ...mazeOf('#P.w#'), heights: '11110' })).toBe(null);
  expect(surveyRings(mazeOf('#..w#'))).toMatchObject({ blocks: 0, fewestWisps: null });
});
