/** `npm run soak` runs every part; `-- files`, `-- kills`, `-- games` or `-- monkey` runs one. */
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { bundled, calledApart } from '../bench/bundled';
import { killDuringSaves } from './kills';

const TICKS = 10_000_000;
const FILES = 20_000;
const SHARED_FILES = 4000;
const KILLS = 2000;
const MINUTES = 10;
const [only] = process.argv.slice(2);
const seed = Number(process.env.HALLOWMAZE_SOAK_SEED ?? 2);

if (!only || only === 'files') {
  // Apart, as it measures the most memory that its process has had.
  const report = await calledApart('tests/soak/files.ts', 'soakFiles', FILES, seed);
  console.log(`${FILES} forged files were each refused or played:`, report);
  const { fuzzShared } = await bundled('tests/soak/shared-files.ts');
  const { counts, faults } = await fuzzShared(SHARED_FILES, seed);
  if (faults.length > 0) throw new Error(faults.join('\n'));
  console.log(`${SHARED_FILES} altered mazes, packs, backups and codes did no harm:`, counts);
}
if (!only || only === 'kills') {
  const midFile = await killDuringSaves(KILLS);
  console.log(`${KILLS} kills during saves lost nothing. ${midFile} left a file half written.`);
}
if (!only || only === 'games') {
  const { soak } = await bundled('tests/soak/games.ts');
  const { played, choices, unplayed } = soak(TICKS, seed);
  console.log(`${TICKS} ticks, with ${choices} choices, broke no invariant. Games played:`, played);
  if (unplayed.length > 0) throw new Error(`No game had ${unplayed.join(', ')}.`);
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
