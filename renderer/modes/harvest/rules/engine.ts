import type { Engine } from '../../../rules/engine';
import { snapshotOf } from '../../../rules/snapshot';
import { seconds } from '../../../rules/units';
import { advanceHarvest, restoreHarvest, saveHarvest, startHarvest } from './game';
import { PURCHASES, WORKS } from './kinds';
import { harvestFit, harvestPlan, savedHarvest } from './schema';
import type { Harvest, HarvestPlan, SavedHarvest } from './state';

export const HARVEST_ENGINE: Engine<Harvest, HarvestPlan, SavedHarvest> = {
  start: (course, opening) => startHarvest(course.plan(1), opening),
  advance: advanceHarvest,
  actions: [...WORKS, ...PURCHASES],
  snapshot: snapshotOf,

  save: saveHarvest,
  restore: (course, state) => restoreHarvest(course.plan(1), state),
  ticksBetweenCopies: () => seconds(60),
  planSchema: harvestPlan,
  stateSchema: savedHarvest,
  fit: harvestFit,
};
