/** `npm run bench` runs them all; `npm run bench -- frames` runs those named. */
import { benchFrames } from './frames';
import { benchMazes } from './mazes';
import { benchRoutes } from './routes';

const BENCHMARKS = { frames: benchFrames, mazes: benchMazes, routes: benchRoutes };

const asked = process.argv.slice(2);
for (const [name, bench] of Object.entries(BENCHMARKS)) {
  if (asked.length === 0 || asked.includes(name)) await bench();
}
