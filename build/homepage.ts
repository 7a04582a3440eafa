import { spawnSync } from 'node:child_process';

/** The project's address, from the release environment or else the checkout's git remote. */
export function homepage(env: NodeJS.ProcessEnv, checkout: string): string | undefined {
  if (env.HALLOWMAZE_HOMEPAGE) return env.HALLOWMAZE_HOMEPAGE;
  const git = spawnSync('git', ['config', 'remote.origin.url'], {
    cwd: checkout,
    encoding: 'utf8',
  });
  return git.status === 0 ? webPageOf(git.stdout.trim()) : undefined;
}

/** Built from the host and path alone, since a remote may hold a password. */
function webPageOf(remote: string): string | undefined {
  const url = URL.parse(remote.replace(/^[\w.-]+@([\w.-]+):/, 'ssh://$1/'));
  if (!url?.hostname) return undefined;
  const origin = url.protocol.startsWith('http') ? url.origin : `https://${url.hostname}`;
  return origin + url.pathname.replace(/\.git\/?$/, '');
}
