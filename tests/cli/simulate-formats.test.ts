import { expect, test } from 'vitest';
import { scratchFolder } from '../shell/scratch-folder';
import { LONG } from '../support/long';
import { hallowmaze, jsonLines } from './hallowmaze';
import { SAMPLES } from './samples';

const simulate = (files, ...args) =>
  hallowmaze(scratchFolder(files), 'simulate', '--seed', '1', '--json', ...args);

test('a maze plays the same game from every format', () => {
  const games = ['hmaze', 'lay', 'tmj'].flatMap((end) =>
    jsonLines(simulate(SAMPLES, `porch.${end}`)),
  );
  expect(games[0].outcome).toBe('won');
  expect(games).toEqual([games[0], games[0], games[0]]);
});

test('a maze that is not fit to play, as --map has it, is refused', () => {
  const run = simulate(SAMPLES, 'porch.tmj', '--map', 'player=ignore');
  expect(run.stderr).toContain('porch.tmj: The maze has no hero start');
  expect(run).toMatchObject({ status: 1, stdout: '' });
});

test('the largest maze plays', LONG, () => {
  const size = ['--width', '512', '--height', '512'];
  const files = { 'big.hmaze': hallowmaze('.', 'generate', '--seed', '1', ...size).stdout };
  const [game] = jsonLines(simulate(files, 'big.hmaze', '--ticks', '600'));
  expect(game).toMatchObject({ ticks: 600, outcome: 'stopped' });
  expect(game.score).toBeGreaterThan(0);
});
