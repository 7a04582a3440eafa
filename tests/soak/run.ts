/** `npm run soak` runs every part; `-- files`, `-- kills`, `-- games` or `-- monkey` runs one. */
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { bundled } from '../bench/bundled';
import { killDuringSaves } from './kills';

const TICKS = 10_000_000;
const FILES = 20_000;
const KILLS = 2000;
const MINUTES = 10;
const [only] = process.argv.slice(2);
const seed = Number(process.env.HALLOWMAZE_SOAK_SEED ?? 2);

// First, as it measures the most memory that this process has had.
if (!only || only === 'files') {
  const { soakFiles } = await bundled('tests/soak/files.ts');
  console.log(`${FILES} forged files were each refused or played:`, soakFiles(FILES, seed));
}
if (!only || only === 'kills') {
  const midFile = await killDuringSaves(KILLS);
  console.log(`${KILLS} kills during saves lost nothing. ${midFile} left a file half written.`);
}
if (!only || only === 'games') {
  const { soak } = await bundled('tests/soak/games.ts');
  console.log(`${TICKS} ticks broke no invariant. Games played:`, soak(TICKS, seed));
}
if (!only || only === 'monkey') {
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const env = {
    ...process.env,
    HALLOWMAZE_SOAK_MINUTES: `${MINUTES}`,
    HALLOWMAZE_SOAK_SEED: `${seed}`,
  };
  process.exitCode = spawnSync(process.execPath, [playwright, 'test', 'tests/soak', 'gpu-reset'], {
    env,
    stdio: 'inherit',
  }).status;
}
