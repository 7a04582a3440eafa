// Runs before anything is installed, so it is plain JavaScript and imports only from Node.
import { spawnSync } from 'node:child_process';
import { stalePackages } from './stale-packages.js';

if (stalePackages('.').length > 0) {
  console.error('Installing dependencies...');
  // An npm that runs this script passes its own settings on: a silent one would hide errors, and
  // `npm install --global GIT_URL` would install elsewhere. Scripts would run this one again.
  const npm = spawnSync(
    'npm install --include=dev --no-global --ignore-scripts --no-save --no-audit --no-fund --loglevel=error',
    {
      // On Windows npm is a batch file, which only a shell can run.
      shell: true,
      // Standard output is the parent's: `npm pack` prints the tarball's name there.
      stdio: ['ignore', 2, 2],
    },
  );
  process.exitCode = npm.status ?? 1;
}
