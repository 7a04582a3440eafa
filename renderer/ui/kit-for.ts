import type { Mode } from '../rules/modes';
import { NIGHTS_KIT, type Kit } from './kit';

/** Harvest is loaded only by those who play or watch it. */
export async function kitFor(mode: Mode): Promise<Kit> {
  return mode === 'harvest'
    ? (await import('../modes/harvest/presentation/kit')).HARVEST_KIT
    : NIGHTS_KIT;
}
