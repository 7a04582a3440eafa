import type { Mode } from '../../contract/mode';
import { createHarvestBot } from './bot/bot';
import { createHarvestHuman } from './bot/human';
import { HARVEST_ENGINE } from './rules/engine';
import { generateLand } from './rules/land/generate';
import type { Harvest, HarvestPlan, SavedHarvest } from './rules/state';
import { harvestTuning } from './rules/tuning';

/** The most that a beacon asked from the deep, when seams and prices were both lower. */
const LEAN_DEEP = 200;

function revisionOf({ tuning }: HarvestPlan): number | undefined {
  if (!tuning.raids) return 1;
  return tuning.beaconCosts.every(({ deep }) => deep <= LEAN_DEEP) ? 2 : undefined;
}

export const HARVEST: Mode<Harvest, HarvestPlan, SavedHarvest> = {
  engine: HARVEST_ENGINE,
  courseFor: ({ seed, difficulty }) => ({
    lastNight: 1,
    plan: () => ({ ...generateLand(seed), tuning: harvestTuning(difficulty) }),
  }),
  offer: { nights: [1], builds: ['plain'], roles: ['hero'] },
  createBot: createHarvestBot,
  createHuman: createHarvestHuman,
  tables: [
    {
      name: 'harvest',
      title: 'mode.harvest',
      revision: 3,
      earlierTitles: { 1: 'mode.harvest.plain', 2: 'mode.harvest.lean' },
      isOneNight: true,
    },
  ],
  revisionOf,
  feats: { harvest: ({ hasWon }) => hasWon },
  special: { halts: true },
  isResumable: true,
};
