import { expect, test } from 'vitest';
import { countOf, saveLine, streetWith, wait } from '../../../tests/support/cards';
import { until } from '../../../tests/support/games';
import { giveWisps, ofType } from '../../../tests/support/rings';
import { hitHero } from '../../rules/collisions';
import { clearNight } from '../../rules/tick';
import { bank, bankSaved, PURSE, wispsInPurse } from './purse';

const purseOf = (tuning, line) => streetWith({}, { line, mechanics: PURSE.listed(tuning) });

function goToNextNight(game) {
  const { night } = game;
  clearNight(game);
  until(game, () => game.night > night && game.phase === 'playing');
}

test('a wisp is money once it is saved, on a pumpkin or as the night ends', () => {
  const game = purseOf({ atFirst: 7 }, 5);
  expect(wispsInPurse(game)).toBe(7);
  saveLine(game);
  giveWisps(game, 40);
  expect(wispsInPurse(game)).toBe(12);
  goToNextNight(game);
  expect(wispsInPurse(game)).toBe(52);
});

test('a night adds only so many that are saved, and says once that it is full', () => {
  const game = purseOf({ atFirst: 100, mostANight: 4 }, 6);
  expect(countOf(saveLine(game), 'purse-filled')).toBe(1);
  bankSaved(game, 5, game.heroes[0]);
  expect([wispsInPurse(game), countOf(game.events, 'wisps-banked')]).toEqual([104, 0]);

  goToNextNight(game);
  bankSaved(game, 5, game.heroes[0]);
  expect(ofType(game.events, 'wisps-banked')).toMatchObject([{ count: 4 }]);
  expect(wispsInPurse(game)).toBe(108);
});

test('what a card earns is added beyond that', () => {
  const game = purseOf({ atFirst: 100, mostANight: 4 }, 6);
  saveLine(game);
  bank(game, 5, game.heroes[0]);
  expect(wispsInPurse(game)).toBe(109);
});

test('a death takes nothing from it', () => {
  const game = purseOf({ atFirst: 30 }, 5);
  hitHero(game, game.heroes[0], 'ghost');
  wait(game, 1);
  expect(wispsInPurse(game)).toBe(30);
});
