import type { Mode } from '../rules/modes';
import type { Engine } from './engine';
import { HARVEST_ENGINE } from './harvest-engine';
import { NIGHTS_ENGINE } from './nights-engine';

export function engineFor(mode: Mode): Engine {
  return mode === 'harvest' ? HARVEST_ENGINE : NIGHTS_ENGINE;
}
