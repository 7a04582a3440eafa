import { expect, test } from 'vitest';
import { recordRun } from '../../tests/support/endless';
import { Rival } from './rival';

test('a rival is seen in the same town, and not in one that another road led to', () => {
  const runTo = (place) =>
    recordRun({ hand: [], night: 2, road: { place } }, (game) => game.phase === 'playing');
  const { recording } = runTo('manor');
  const isSeenIn = (place) => new Rival(recording).keepUpWith(runTo(place).game) !== undefined;
  expect(['manor', 'marsh'].map(isSeenIn)).toEqual([true, false]);
});
