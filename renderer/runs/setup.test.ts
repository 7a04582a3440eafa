import { expect, test } from 'vitest';
import { mazeOf } from '../../tests/support/games';
import { setupOf } from '../../tests/support/recordings';
import { MODE_NAMES } from '../modes/registry';
import { mazeSetup, packSetup } from '../play/run';
import { isOffered } from './setup';

const FLAT = mazeOf('#P..#');
const STEPPED = mazeOf('#PH.#', '00110');
const HOLED = mazeOf('#P._#');

const roles = ['hero', 'hero', null, null];
const modesFor = (own) => MODE_NAMES.filter((mode) => isOffered(setupOf({ mode, roles, ...own })));

test.each([
  ['flat', FLAT, ['arcade', 'versus', 'classic']],
  ['with heights', STEPPED, ['versus', 'rooftops']],
  ['with a gap', HOLED, ['versus', 'rooftops']],
])('a maze that is %s is offered only as the menus play it', (_, maze, modes) => {
  expect(modesFor({ maze })).toEqual(modes);
  expect(modes).toContain(mazeSetup(maze, 'normal').mode);
});

test.each([
  ['flat mazes', [FLAT, FLAT]],
  ['one maze with heights', [FLAT, STEPPED]],
])('a pack of %s is offered in the one mode that its menu starts', (_, mazes) => {
  const pack = { name: 'Pack', mazes };
  expect(modesFor({ pack })).toEqual([packSetup(pack, 'normal').mode]);
});
