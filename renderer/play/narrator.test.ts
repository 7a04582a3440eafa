import { expect, test } from 'vitest';
import { mazeOf } from '../../tests/support/games';
import { modeNamed } from '../runs/catalogue';
import { Narrator } from './narrator';
import { runOf } from './run';

const run = (mode, changes = {}) => runOf({ mode, difficulty: 'normal', ...changes });
const narratorOf = (it, audience = {}) => new Narrator(modeNamed(it.setup.mode), it, audience);

test('each keeper appears and falls, and the last fall is followed by the dawn', () => {
  const narrator = narratorOf(run('arcade'));
  const nights = modeNamed('arcade').offer.nights;
  const between = nights.slice(1).flatMap((night) => narrator.between(night - 1, night));
  const keepers = ['sexton', 'scarecrow', 'dowager', 'eel', 'moth', 'risen-king'];
  expect([...narrator.atStart(1), ...between, ...narrator.atVictory(nights.length)]).toEqual([
    ...keepers.flatMap((keeper) => [`${keeper}-appears`, `${keeper}-falls`]),
    'sunrise',
  ]);
});

test('a keeper is not introduced again to whoever tries its night again', () => {
  const audience = {};
  const next = () => narratorOf(run('arcade'), audience);
  expect([next().atStart(6), next().atStart(6)]).toEqual([['sexton-appears'], []]);
  expect([next().between(11, 12), next().atStart(12)]).toEqual([['scarecrow-appears'], []]);
});

test('an interlude is not shown to someone who begins after it', () => {
  const narrator = narratorOf(run('rooftops'));
  expect([narrator.atStart(4), narrator.between(3, 4)]).toEqual([[], ['interlude-1']]);
});

test.each([
  ['practice', { ...run('arcade'), purpose: 'practice' }],
  ['a race', { ...run('arcade'), rival: {} }],
  ['a maze of one’s own', run('arcade', { maze: mazeOf('#P.#') })],
])('%s has no story', (_, it) => {
  const narrator = narratorOf(it);
  expect([narrator.atStart(6), narrator.between(6, 7), narrator.atVictory(31)].flat()).toEqual([]);
});
