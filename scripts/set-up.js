// Runs before anything is installed, so it is plain JavaScript and imports only from Node.
import { spawnSync } from 'node:child_process';
import { stalePackages } from './stale-packages.js';

if (stalePackages('.').length > 0) {
  console.log('Installing dependencies...');
  // On Windows npm is a batch file, which only a shell can run.
  const npm = spawnSync('npm install --include=dev --no-save --no-audit --no-fund', {
    shell: true,
    stdio: 'inherit',
  });
  process.exitCode = npm.status ?? 1;
}
