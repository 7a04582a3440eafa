import type { Mode } from '../../contract/mode';
import { createHarvestBot } from './bot/bot';
import { createHarvestHuman } from './bot/human';
import { HARVEST_ENGINE } from './rules/engine';
import { generateLand } from './rules/land/generate';
import type { Harvest, HarvestPlan, SavedHarvest } from './rules/state';
import { harvestTuning } from './rules/tuning';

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
      revision: 2,
      earlierTitles: { 1: 'mode.harvest.plain' },
      isOneNight: true,
    },
  ],
  revisionOf: ({ tuning }) => (tuning.raids ? 2 : 1),
  feats: { harvest: ({ hasWon }) => hasWon },
  special: { halts: true },
  isResumable: true,
};
