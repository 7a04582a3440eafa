/** `npm run soak` runs both; `npm run soak -- games` or `-- monkey` runs one. */
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { bundled } from '../bench/bundled';

const TICKS = 10_000_000;
const MINUTES = 10;
const [only] = process.argv.slice(2);
const seed = Number(process.env.HALLOWMAZE_SOAK_SEED ?? 2);

if (only !== 'monkey') {
  const { soak } = await bundled('tests/soak/games.ts');
  console.log(`${TICKS} ticks broke no invariant. Games played:`, soak(TICKS, seed));
}
if (only !== 'games') {
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const env = {
    ...process.env,
    HALLOWMAZE_SOAK_MINUTES: `${MINUTES}`,
    HALLOWMAZE_SOAK_SEED: `${seed}`,
  };
  process.exitCode = spawnSync(process.execPath, [playwright, 'test', 'tests/soak'], {
    env,
    stdio: 'inherit',
  }).status;
}
