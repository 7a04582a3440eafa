import { describe, expect, test } from 'vitest';
import { seconds } from '../../renderer/rules/units';
import { bundled } from '../bench/bundled';
import { LONG } from '../support/long';
import { faultInRandomNight, TASKS } from './random-hands';

const seedsFrom = (first, rounds) =>
  Array.from({ length: rounds * TASKS.length }, (_, i) => first + i);

test('random hands break no rule on any errand, nor between nights', () => {
  expect(seedsFrom(0, 1).flatMap((seed) => faultInRandomNight(seed, seconds(5)) ?? [])).toEqual([]);
});

describe('many random hands', LONG, () => {
  const quickly = () => bundled('tests/simulation/random-hands.ts');

  test('break no rule in whole nights', async () => {
    const { faultInRandomNight: faultIn } = await quickly();
    expect(seedsFrom(100, 3).flatMap((seed) => faultIn(seed, seconds(100)) ?? [])).toEqual([]);
  });

  test('leave no errand that cannot be done', async () => {
    const { unfinishedRandomNight: undone } = await quickly();
    expect(seedsFrom(0, 4).flatMap((seed) => undone(seed, seconds(900)) ?? [])).toEqual([]);
  });
});
