import { expect, test } from 'vitest';
import { hold } from '../../../tests/support/games';
import { ofType, ringGameIn, walk } from '../../../tests/support/rings';
import { seconds } from '../../rules/units';
import { SPARE_PUMPKINS } from './spare-pumpkins';

const EVERY = seconds(10);

const gameIn = (row) =>
  ringGameIn(['##########', row, '##########'].join('\n'), {
    mechanics: SPARE_PUMPKINS.listed({ most: 2, everyTicks: EVERY }),
  });

/** The columns in which one grows while the hero waits. */
const grownIn = (game) =>
  ofType(hold(game, null, 2 * EVERY), 'spare-pumpkin-grew').map(({ tile }) => tile % 10);

test('none grows while a pumpkin is left, and then one does, far from the hero', () => {
  const game = gameIn('#oP   o .#');
  walk(game, 'l');
  expect(grownIn(game)).toEqual([]);
  walk(game, 'r5');
  expect(grownIn(game)).toEqual([1]);
  expect(ofType(walk(game, 'l5'), 'pumpkin-eaten')).toHaveLength(1);
});

test('a night has only so many', () => {
  const game = gameIn('#oP   o .#');
  walk(game, 'l');
  const grown = ['r5', 'l5', 'r5'].map((way) => walk(game, way) && grownIn(game));
  expect(grown).toEqual([[1], [6], []]);
});

test('a maze without pumpkins grows none', () => {
  expect(grownIn(gameIn('# P     .#'))).toEqual([]);
});
