// Runs before anything is installed, so it is plain JavaScript and imports only from Node.
import { spawnSync } from 'node:child_process';
import { stalePackages } from './stale-packages.js';

if (stalePackages('.').length > 0) {
  console.log('Installing dependencies...');
  // The log level is named because a silent parent script would pass its own on and hide errors.
  const npm = spawnSync(
    'npm install --include=dev --no-save --no-audit --no-fund --loglevel=error',
    {
      // On Windows npm is a batch file, which only a shell can run.
      shell: true,
      stdio: 'inherit',
    },
  );
  process.exitCode = npm.status ?? 1;
}
