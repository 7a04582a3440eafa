/** Runs the built command, which plays several times faster than source under the test runner. */
import { expect, test } from 'vitest';
import { hallowmaze, jsonLines } from '../cli/hallowmaze';
import { LONG } from '../support/long';

const TICKS_A_MINUTE = 3600;

const run = (options) => hallowmaze('.', ...`simulate --mode harvest --json ${options}`.split(' '));
const simulate = (options) => jsonLines(run(options));

// The first of the seeds that `npm run balance` plays.
test('on Normal the bot wins two nights, each in 10 to 25 minutes', LONG, () => {
  const wins = simulate('--seed 1 --games 2').filter(({ outcome }) => outcome === 'won');
  const minutes = wins.map(({ ticks }) => ticks / TICKS_A_MINUTE);
  expect(wins).toHaveLength(2);
  expect(Math.min(...minutes)).toBeGreaterThanOrEqual(10);
  expect(Math.max(...minutes)).toBeLessThanOrEqual(25);
});

test.each(['random', 'still'])(
  'a %s player, who never builds, loses even on Gentle',
  LONG,
  (player) => {
    const games = simulate(`--seed 1 --games 3 --difficulty gentle --player ${player}`);
    expect(games.map(({ outcome }) => outcome)).toEqual(['lost', 'lost', 'lost']);
  },
);

test('the same seed gives the same hash, and the next seed another', LONG, () => {
  const [first, second] = simulate('--seed 7 --games 2 --ticks 3000');
  expect(simulate('--seed 8 --ticks 3000')).toEqual([second]);
  expect(second).toMatchObject({ night: 1, outcome: 'stopped' });
  expect(second.hash).not.toBe(first.hash);
});

test('a trace is one snapshot a tick', () => {
  const lines = simulate('--seed 1 --ticks 150 --trace');
  expect(lines).toHaveLength(151);
  expect(lines[0]).toMatchObject({ tick: 1, phase: 'ready', heroes: [{ x: 490, y: 490 }] });
});

test('a maze file is bad usage', () => {
  expect(run('--seed 1 porch.hmaze')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('own land'),
  });
});
