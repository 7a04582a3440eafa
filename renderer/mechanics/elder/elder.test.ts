import { expect, test } from 'vitest';
import { hold, until } from '../../../tests/support/games';
import { ringFrom, standHero, typesOf, YARD } from '../../../tests/support/keepers';
import { ofType, ringGameIn, standGhost } from '../../../tests/support/rings';
import { seconds } from '../../rules/units';
import { ELDER, placeOfElder } from './elder';

const ROAD = YARD.replace('#P    .', '#PB   .')
  .replace('w##', 'wE#')
  .replace('#                     ##\n  ####', '#                    G##\n  ####');
const escort = (options?) => ringGameIn(ROAD, { tuning: { ghostSpeed: 0 }, ...options });
const xOf = (game) => placeOfElder(ELDER.of(game)).x;

test('it goes only while a hero is near, and the night is won when it is at the gate', () => {
  const game = escort();
  hold(game, null, seconds(20));
  expect(xOf(game)).toBe(71);
  standHero(game, [22, 1]);
  hold(game, null, seconds(2));
  expect([xOf(game), game.phase]).toEqual([71, 'playing']);
  standHero(game, [12, 1]);
  hold(game, null, seconds(20));
  standHero(game, [20, 1]);
  until(game, () => game.phase === 'cleared');
  expect(xOf(game)).toBe(220);
});

test.each([
  ['in the dark a ghost sends it back', false, ['elder-scared']],
  ['on a lit rim a ghost does not', true, []],
])('%s', (_, isLit, scares) => {
  const game = escort({ lines: [20] });
  if (isLit) ringFrom(game, [4, 1]);
  standHero(game, [4, 4]);
  standGhost(game, [6, 1]);
  const events = hold(game, null, seconds(5));
  expect(typesOf(ofType(events, 'elder-scared'))).toEqual(scares);
  expect(xOf(game) > 70).toBe(isLit);
});

test('a ghost that stands in its road cannot hold it up for ever', () => {
  const game = escort();
  standHero(game, [7, 4]);
  standGhost(game, [9, 1]);
  hold(game, null, seconds(20));
  expect(xOf(game)).toBeGreaterThan(110);
});
