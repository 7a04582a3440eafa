import { expect, test } from 'vitest';
import { createHarvest, savedGameOf } from '../../tests/support/harvests';
import { saveHarvest } from '../modes/harvest/rules/game';
import { parseSavedGame } from './saved-game';

const night = () => createHarvest({ seed: 5, difficulty: 'gentle' });
const { save: TEXT } = savedGameOf(night());

test('a night comes back whole, from under 40 kB', () => {
  const { plans, states } = parseSavedGame({ save: TEXT });
  expect([plans, states]).toEqual([[night().plan], [saveHarvest(night())]]);
  expect(TEXT.length).toBeLessThan(40_000);
});

test('a save keeps its own tuning', () => {
  const game = night();
  game.tuning.ghostSpeed = 122;
  expect(parseSavedGame(savedGameOf(game)).plans[0].tuning.ghostSpeed).toBe(122);
});

test.each([
  ['empty', '', 'problem.emptyFile'],
  ['something else', '{"format":"hallowmaze/maze"}', 'problem.notAReplay'],
  ['cut short', TEXT.slice(0, -400), 'problem.replayCutShort'],
  [
    'one letter out',
    TEXT.slice(0, 900) + (TEXT[900] === 'A' ? 'B' : 'A') + TEXT.slice(901),
    'problem.replayAltered',
  ],
  ['newer', TEXT.replace(/"version":\d+/, '"version":99'), 'problem.newerVersion'],
])('a save that is %s is refused', (_, save, cause) => {
  expect(() => parseSavedGame({ save })).toThrow(cause);
});

test.each([
  ['states.0.stock.ore', ({ stock }) => (stock.ore = -1)],
  ['plans.0.tuning.lantern', ({ tuning }) => delete tuning.lantern],
  ['plans.0.tuning.ghostSpeed', ({ tuning }) => (tuning.ghostSpeed = 1e12)],
  ['states.0.food', ({ food }) => food.pop()],
  ['states.0.agendas', ({ agendas }) => agendas.pop()],
  ['states.0.heroes', ({ heroes }) => (heroes[0].y = 5000)],
])('a fault in %s is named', (field, spoil) => {
  const game = night();
  spoil(game);
  expect(() => parseSavedGame(savedGameOf(game))).toThrow(
    expect.objectContaining({ problem: expect.objectContaining({ values: { field } }) }),
  );
});
