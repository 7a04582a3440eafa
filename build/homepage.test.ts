import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { scratchFolder } from '../tests/shell/scratch-folder';
import { homepage } from './homepage';

function checkoutOf(remote?: string): string {
  const cwd = scratchFolder();
  execFileSync('git', ['init', '--quiet'], { cwd });
  if (remote) execFileSync('git', ['remote', 'add', 'origin', remote], { cwd });
  return cwd;
}

test.each([
  'https://forge.example/games/maze.git',
  'https://user:secret@forge.example/games/maze',
  'git@forge.example:games/maze.git',
  'ssh://git@forge.example:2222/games/maze.git',
])('the remote %s gives its web page and nothing more', (remote) => {
  expect(homepage({}, checkoutOf(remote))).toBe('https://forge.example/games/maze');
});

test.each([undefined, '../maze', 'file:///games/maze', 'C:\\games\\maze'])(
  'the remote %s gives no homepage',
  (remote) => {
    expect(homepage({}, checkoutOf(remote))).toBeUndefined();
  },
);

test('the release environment comes before the remote', () => {
  const env = { HALLOWMAZE_HOMEPAGE: 'https://maze.example' };
  expect(homepage(env, checkoutOf('git@forge.example:games/maze.git'))).toBe(
    'https://maze.example',
  );
});
