import { expect, test } from 'vitest';
import {
  biteOne,
  chainOf,
  countOf,
  ghostAhead,
  goDownRoad,
  rimsOf,
  ring,
  saveLine,
  streetWith,
} from '../../../tests/support/cards';
import { until } from '../../../tests/support/games';
import { walk } from '../../../tests/support/rings';
import { clearNight } from '../../rules/tick';
import { STEPS_PER_TILE } from '../../rules/units';
import { CHRONICLE } from './chronicle';

const situation = { rims: rimsOf(4), mechanics: CHRONICLE.listed() };
const chronicleOf = (game) => CHRONICLE.of(game).state;

test('deeds are the most in one ring and one chain, and totals, over all nights', () => {
  const game = streetWith({}, situation);
  ring(game, 0, 1);
  ring(game, 2);
  goDownRoad(game);
  biteOne(game);
  const saved = countOf(saveLine(game), 'wisp-saved');
  clearNight(game);
  until(game, () => game.night === 2);
  ring(game);
  expect(chronicleOf(game).deeds).toEqual({ blocks: 2, links: 2, rings: 3, bites: 1, saved });
});

test('what a card has earned is what the score would lack without it', () => {
  const [plain, game] = [{}, { lodgers: 1, millstone: 1 }].map((it) => streetWith(it, situation));
  for (const it of [plain, game]) chainOf(it, 2);
  expect(chronicleOf(game).earnings).toEqual({
    lodgers: { nights: 1, times: 2, points: game.score - plain.score },
    millstone: { nights: 1, times: 0, points: 0 },
  });
});

test('it knows what made the last catch', () => {
  const game = streetWith({}, situation);
  expect(chronicleOf(game).caughtBy).toBe(null);
  ghostAhead(game, STEPS_PER_TILE);
  walk(game, 'r');
  expect(chronicleOf(game).caughtBy).toBe('ghost');
});
