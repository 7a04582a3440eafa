/** The tune fills out as the night is lit, and a chain rings its bells over it. */
import type { Overlay } from '../../../audio/layers';
import type { Blocks } from '../../../maze/blocks';
import type { World } from '../../../rules/world';
import { SWEETS, sweetsNeeded, sweetsStillNeeded } from '../../sweets/sweets';
import { lightOf } from '../light';
import type { Rings } from '../state';

/** The share of blocks lit that brings in each layer: the first ring, a fair start, a usual night's work. */
const LAYERS_FROM = [0.02, 0.18, 0.35];
/** In tiles. A block with a longer rim is seldom lit, so the tune does not wait for it. */
const EASY_RIM = 12;
/** The share is of no fewer blocks than this, and in a vast maze of no more. */
const COUNTED = { fewest: 16, most: 40 };
/** Sweets stand in for the blocks that a maze lacks: eating all is as lighting this share of them. */
const SWEETS_WORTH = 0.5;
const CHAIN_HEARD_FROM = 2;

const easyCounts = new WeakMap<Blocks, number>();

export function layersLit(self: Rings): number {
  const { of, blocks } = lightOf(self);
  const easy = Math.min(countEasy(of), COUNTED.most);
  const lacking = Math.max(0, COUNTED.fewest - easy);
  const share = (blocks.size + lacking * SWEETS_WORTH * shareEaten(self.world)) / (easy + lacking);
  return LAYERS_FROM.filter((from) => share >= from).length;
}

export function chainOverlay({ state }: Rings): Overlay | undefined {
  return state.chains.some(({ links }) => links >= CHAIN_HEARD_FROM) ? 'chain' : undefined;
}

function countEasy(blocks: Blocks): number {
  const count =
    easyCounts.get(blocks) ?? blocks.all.filter(({ rim }) => rim.length <= EASY_RIM).length;
  easyCounts.set(blocks, count);
  return count;
}

function shareEaten(world: World): number {
  const sweets = SWEETS.in(world);
  return sweets ? 1 - sweetsStillNeeded(sweets) / Math.max(1, sweetsNeeded(sweets)) : 1;
}
