import type { Engine } from './engine';
import { NIGHTS_ENGINE } from './nights-engine';
import type { Mode } from '../rules/mode-names';

/** Harvest's rules are loaded only by those who play or watch it. */
export async function engineFor(mode: Mode): Promise<Engine> {
  return mode === 'harvest' ? (await import('./harvest-engine')).HARVEST_ENGINE : NIGHTS_ENGINE;
}
