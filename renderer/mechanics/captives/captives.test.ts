import { expect, test } from 'vitest';
import { ghostOf, hold, until, ALWAYS_CHASE } from '../../../tests/support/games';
import { makeSafe, ringFrom, standHero, typesOf, YARD } from '../../../tests/support/keepers';
import { ofType, restored, ringGameIn, standGhost, walk } from '../../../tests/support/rings';
import { seconds } from '../../rules/units';
import { WISPS } from '../wisps/wisps';
import { CAPTIVES } from './captives';

const DENS = YARD.replace('#                     ##', '#      T           T o##');
const heldIn = (game) => CAPTIVES.of(game).state.held.length;
const stillThieves = () => ringGameIn(DENS, { lines: [20], tuning: { ghostSpeed: 0 } });

test('each thief begins with its captives, and a flash frees those of the one that it reaches', () => {
  const game = stillThieves();
  expect(heldIn(game)).toBe(8);
  expect(ofType(ringFrom(game, [1, 4], 3), 'captives-freed')).toEqual([]);
  standGhost(game, [5, 4]);
  expect(ofType(ringFrom(game, [1, 1]), 'captives-freed')).toMatchObject([{ count: 4, left: 4 }]);
  standGhost(game, [14, 4], 1);
  ringFrom(game, [10, 1]);
  until(game, () => game.phase === 'cleared', null, 60);
  expect(heldIn(game)).toBe(0);
});

test('with no pumpkin left, none slips away, and another pumpkin grows', () => {
  const game = makeSafe(ringGameIn(DENS));
  game.food = game.food.map((it) => (it === 'o' ? ' ' : it));
  expect(typesOf(hold(game, null, seconds(20)))).toContain('spare-pumpkin-grew');
  expect(heldIn(game)).toBe(8);
});

test('a thief keeps to its beat, and robs nobody', () => {
  const game = makeSafe(ringGameIn(DENS, { lines: [20], tuning: ALWAYS_CHASE }));
  const events = [1, 2, 3, 4].flatMap(() => walk(game, 'r9 d3 l9 u3').concat(walk(game, 'd3 u3')));
  expect(ghostOf(game, 1).x).toBeGreaterThan(110);
  expect(typesOf(events)).not.toContain('wisps-stolen');
});

test('a death frees none', () => {
  const game = stillThieves();
  standHero(game, [7, 4]);
  until(game, () => game.phase === 'ready');
  expect(WISPS.of(restored(game)).state.wisps.filter((it) => it.state === 'stolen')).toHaveLength(
    8,
  );
});
