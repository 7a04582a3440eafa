/** Runs the built command, which plays several times faster than source under the test runner. */
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { LONG } from '../support/long';

async function simulate(options) {
  const command = ['dist/cli/hallowmaze.js', 'simulate', '--json', ...options.split(' ')];
  const { stdout } = await promisify(execFile)(process.execPath, command, { maxBuffer: 1e8 });
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('the same seed gives the same hash, and games count up from it', async () => {
  const three = await simulate('--seed 7 --games 3 --player random');
  expect(three.map(({ seed, outcome }) => `${seed} ${outcome}`)).toEqual([
    '7 lost',
    '8 lost',
    '9 lost',
  ]);
  expect(new Set(three.map(({ hash }) => hash)).size).toBe(3);
  expect(await simulate('--seed 8 --player random')).toEqual([three[1]]);
});

test('a trace is one snapshot a tick, then the result', async () => {
  const lines = await simulate('--mode classic --seed 1 --ticks 200 --trace');
  expect(lines.pop()).toMatchObject({ ticks: 200, outcome: 'stopped', night: 1 });
  expect(lines.map(({ tick }) => tick)).toEqual(Array.from({ length: 200 }, (_, i) => i + 1));
  expect(lines[0]).toMatchObject({
    phase: 'ready',
    lives: 3,
    heroes: [{ x: 150, y: 160, dir: 'left' }],
  });
  expect(lines.at(-1).ghosts[0]).toMatchObject({ mode: 'scatter', target: { x: 300, y: 0 } });
});

// This and the next play the first of the seeds that `npm run balance` does.
test(
  'on Normal the bot clears night 1 within three minutes on at least 8 seeds of 10',
  LONG,
  async () => {
    const games = await simulate('--mode classic --seed 1 --games 10 --ticks 10800');
    expect(games.filter(({ night }) => night > 1).length).toBeGreaterThanOrEqual(8);
  },
);

test('the bot’s mean score falls from Gentle to Normal to Nightmare', LONG, async () => {
  const [gentle, normal, nightmare] = await Promise.all(
    ['gentle', 'normal', 'nightmare'].map(async (difficulty) => {
      const games = await simulate(`--mode classic --seed 1 --games 10 --difficulty ${difficulty}`);
      return games.reduce((sum, { score }) => sum + score, 0) / games.length;
    }),
  );
  expect(normal).toBeLessThan(gentle);
  expect(nightmare).toBeLessThan(normal);
});
