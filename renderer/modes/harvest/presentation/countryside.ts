import type { Drawing } from '../../../art/library';

export const GOOD_COLOURS = {
  sweets: '#ffd84a',
  water: '#4fc3ff',
  gas: '#9dff6a',
  ore: '#ffb070',
} as const;

/** The ground under each kind of scenery, and what stands in its hedges and lies on its paths. */
export const SCENERY_LOOKS = {
  hedges: {
    ground: '#07150f',
    props: ['props/graveyard/dead-tree', 'props/marsh/stump', 'props/patch/crow'],
    litter: ['land/tuft-0'],
  },
  clearing: {
    ground: '#1d2810',
    props: ['props/patch/haystack', 'props/patch/scarecrow'],
    litter: ['land/tuft-1', 'land/flowers'],
  },
  pond: {
    ground: '#0a1824',
    props: ['props/marsh/heron', 'props/marsh/frog'],
    litter: ['land/reeds'],
  },
  marsh: {
    ground: '#1b1d14',
    props: ['props/marsh/reeds', 'props/marsh/lantern-post'],
    litter: ['land/reeds', 'land/tuft-0'],
  },
  graveyard: {
    ground: '#1a1230',
    props: ['props/graveyard/tombstone', 'props/graveyard/cross'],
    litter: ['land/bones'],
  },
} as const;

/** Well lighter than any ground, since here no sweets may be left to mark the paths. */
export const HEDGE = '#17563f';
export const WATER = { deep: '#0a2447', shore: '#4fa9e0' };

export function drawingOfGood(good: keyof typeof GOOD_COLOURS): Drawing {
  return { art: good === 'sweets' ? 'pickups/sweet-1' : `harvest/${good}` };
}
