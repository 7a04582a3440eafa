import {
  advanceHarvest,
  createHarvest,
  restoreHarvest,
  saveHarvest,
} from '../modes/harvest/rules/game';
import type { Harvest } from '../modes/harvest/rules/state';
import { seconds } from '../rules/units';
import type { Engine } from './engine';

/** A Harvest state holds its own land and tuning, so it is large, and needs no plan. */
export const HARVEST_ENGINE: Engine<Harvest> = {
  ticksBetweenCopies: () => seconds(60),
  lastNightOf: () => 1,
  start: createHarvest,
  advance: advanceHarvest,
  save: saveHarvest,
  planOf: () => null,
  restore: (_setup, _plans, state) => restoreHarvest(state as ReturnType<typeof saveHarvest>),
};
