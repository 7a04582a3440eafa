import { expect, test } from 'vitest';
import { parseHmaze } from '../../renderer/formats/hmaze';
import { generateMaze } from '../../renderer/maze/generator/generate';
import { hallowmaze } from './hallowmaze';

const generate = (...args) => hallowmaze('.', 'generate', ...args);

test('the output is a maze file', () => {
  expect(parseHmaze(generate('--seed', '7').stdout)).toEqual(generateMaze({ seed: 7 }));
});

test('with --json there is a file a line, for seeds counting up', () => {
  const run = generate('--seed', '-1', '--count', '3', '--width', '40', '--height', '18', '--json');
  expect(run.stdout.trimEnd().split('\n').map(parseHmaze)).toEqual(
    [-1, 0, 1].map((seed) => generateMaze({ seed, width: 40, height: 18 })),
  );
});

test('--with adds Arcade’s tiles', () => {
  const maze = parseHmaze(
    generate('--seed', '7', '--with', 'King, dark', '--with', 'graves').stdout,
  );
  expect(maze).toMatchObject({ theme: 'catacombs', height: 28 });
  expect([...'Kw+Y'].map((mark) => maze.tiles.includes(mark))).toEqual([true, true, true, false]);
});

test.each([
  ['--seed 1 --with bats', 'wisps, graves'],
  ['--seed 1 --with corn --width 65', 'at most 64'],
  ['--count 2', '--seed'],
  ['--seed 1.5', 'whole number'],
  ['--seed 1 --width 18', 'at least 19'],
  ['--seed 1 --height 513', 'at most 512'],
])('generate %s is bad usage', (args, cause) => {
  expect(generate(...args.split(' '))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('--with finds room in the smallest maze', () => {
  const size = ['--width', '19', '--height', '13'];
  const run = generate('--seed', '0', '--count', '40', ...size, '--with', 'passages', '--json');
  const mazes = run.stdout.trimEnd().split('\n').map(parseHmaze);
  expect(mazes.filter(({ tiles }) => tiles.includes('1'))).toHaveLength(40);
  expect(run.stderr).toBe('');
});
