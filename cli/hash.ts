import { createHash } from 'node:crypto';
import type { SavedWorld } from '../renderer/rules/saving';

export function hashOf(state: SavedWorld): string {
  return createHash('sha256').update(JSON.stringify(state)).digest('hex').slice(0, 16);
}
