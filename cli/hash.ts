import { createHash } from 'node:crypto';
import type { SavedState } from '../renderer/runs/engine';

export function hashOf(state: SavedState): string {
  return createHash('sha256').update(JSON.stringify(state)).digest('hex').slice(0, 16);
}
