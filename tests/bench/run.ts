/** `npm run bench` runs them all; `npm run bench -- frames start` runs those named. */
import { benchBackup } from './backup';
import { benchFrames, benchHarvestFrames } from './frames';
import { benchHarvest } from './harvest';
import { benchLook } from './look';
import { benchMazes } from './mazes';
import { benchMemory } from './memory';
import { benchRings } from './rings';
import { benchRoutes } from './routes';
import { benchRules } from './rules';
import { benchScenes, benchWebGl } from './scenes';
import { benchSound } from './sound';
import { benchStart } from './start';

const BENCHMARKS = {
  frames: benchFrames,
  look: benchLook,
  scenes: benchScenes,
  webgl: benchWebGl,
  start: benchStart,
  memory: benchMemory,
  backup: benchBackup,
  rules: benchRules,
  rings: benchRings,
  sound: benchSound,
  routes: benchRoutes,
  mazes: benchMazes,
  harvest: benchHarvest,
  'harvest-frames': benchHarvestFrames,
};

const asked = process.argv.slice(2);
for (const [name, bench] of Object.entries(BENCHMARKS)) {
  if (asked.length === 0 || asked.includes(name)) await bench();
}
