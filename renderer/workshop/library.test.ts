import { expect, test } from 'vitest';
import { mazeOf as drawn } from '../../tests/support/games';
import { newProfile } from '../records/profile';
import { addMaze, deleteMaze, mazeOf, storeMaze, undoDelete } from './library';

const [ONE, TWO, INVALID] = [drawn('#P.#'), drawn('#P..#'), drawn('####')];

test('an import never overwrites a maze of the same name, nor doubles an identical one', () => {
  const profile = newProfile();
  for (const maze of [ONE, TWO, ONE]) addMaze(profile, maze);
  expect(profile.mazes.map(mazeOf)).toEqual([TWO, ONE]);
});

test('a draft is kept beside the saved maze, and an invalid one can be saved', () => {
  const profile = newProfile();
  const id = addMaze(profile, ONE);
  storeMaze(profile, id, INVALID, 'draft');
  const [own] = profile.mazes;
  expect([mazeOf(own), mazeOf({ ...own, draft: null })]).toEqual([INVALID, ONE]);
  storeMaze(profile, id, INVALID, 'saved');
  expect([own.draft, mazeOf(own)]).toEqual([null, INVALID]);
});

test('deletions are undone, the latest first', () => {
  const profile = newProfile();
  for (const id of [addMaze(profile, ONE), addMaze(profile, TWO)]) deleteMaze(profile, id);
  undoDelete(profile);
  expect(profile.mazes.map(mazeOf)).toEqual([TWO]);
});

test('a damaged draft gives way to the saved maze', () => {
  const profile = newProfile();
  addMaze(profile, ONE);
  const own = { ...profile.mazes[0], draft: 'HMZ1DAMAGED' };
  expect([mazeOf(own), mazeOf({ ...own, saved: null })]).toEqual([ONE, null]);
});
