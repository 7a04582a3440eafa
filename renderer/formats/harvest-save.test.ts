import { expect, test } from 'vitest';
import { createHarvest, saveHarvest } from '../modes/harvest/rules/game';
import { formatHarvestSave, parseHarvestSave } from './harvest-save';

const STATE = saveHarvest(createHarvest({ seed: 5, difficulty: 'gentle' }));
const TEXT = formatHarvestSave(STATE);

test('a night comes back to the letter, from under 40 kB', () => {
  expect(JSON.stringify(parseHarvestSave(TEXT))).toBe(JSON.stringify(STATE));
  expect(TEXT.length).toBeLessThan(40_000);
});

test('a save keeps its own tuning', () => {
  const state = { ...STATE, tuning: { ...STATE.tuning, ghostSpeed: 122 } };
  expect(parseHarvestSave(formatHarvestSave(state)).tuning.ghostSpeed).toBe(122);
});

test.each([
  ['empty', ''],
  ['something else', '{"format":"hallowmaze/maze"}'],
  ['cut short', TEXT.slice(0, -400)],
  ['not base 64', `${TEXT.slice(0, -4)}!!!!`],
  ['one letter out', TEXT.slice(0, 900) + (TEXT[900] === 'A' ? 'B' : 'A') + TEXT.slice(901)],
])('a save that is %s is refused', (_, text) => {
  expect(() => parseHarvestSave(text)).toThrow('problem.badField');
});

test('a newer save is refused as newer', () => {
  expect(() => parseHarvestSave(TEXT.replace('.1.', '.2.'))).toThrow('problem.newerVersion');
});

test.each([
  ['stock.ore', { stock: { ...STATE.stock, ore: -1 } }],
  ['tuning.lantern', { tuning: { ...STATE.tuning, lantern: undefined } }],
  ['food', { food: STATE.food.slice(1) }],
  ['plans', { plans: [] }],
  ['heroes', { heroes: [{ ...STATE.heroes[0], y: 5000 }] }],
])('a state with a fault in %s is never written', (field, fault) => {
  expect(() => formatHarvestSave({ ...STATE, ...fault })).toThrow(
    expect.objectContaining({ problem: expect.objectContaining({ values: { field } }) }),
  );
});
